import { remembered } from '../../base/remembered.ts';
import type { DataProblem } from '../../language/model/type-table.ts';
import { oneOfProblem, type Declared } from '../../language/model/types.ts';
import { payForText } from '../../runtime/operations/operations.ts';
import { Fault } from '../../runtime/state/fault.ts';
import { storedAsText, type ValueType } from '../define/value-type.ts';

const setOf = remembered((texts: readonly string[]) => new Set(texts));

function refuse({ name, type: { oneOf } }: Declared, text: unknown): DataProblem | undefined {
  if (!oneOf || setOf(oneOf).has(text as string)) return undefined;
  return { code: 'not-one-of', message: oneOfProblem(name, text as string, oneOf) };
}

export const stringType: ValueType = {
  name: 'string',
  comparable: true,
  printable: true,
  zero: ({ oneOf }) => oneOf?.[0] ?? '',
  isData: (data) => typeof data === 'string',
  refuse,
  ...storedAsText,
  write(state, slot, variable, value) {
    if (variable.type.oneOf) payForText(state, value as string);
    const problem = refuse(variable, value);
    if (problem) throw new Fault(problem.code, problem.message);
    storedAsText.write(state, slot, variable, value);
  },
};
