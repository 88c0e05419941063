// A value written as `{ "$times": 2 }` follows the one beneath it, so an edit changes the operand and keeps the operator.
import { formatValue } from '../kit/format.ts';

type Operators = Partial<Record<'$plus' | '$times', number>>;

/** The most that a double needs. */
const DIGITS = 17;
/** Fields show twelve digits, so they never show a difference as small as this share. */
const UNSEEN = 1e-14;

export const isOperator = (written: unknown): written is Operators =>
  typeof written === 'object' && written !== null && ('$plus' in written || '$times' in written);

/** Such as "× 2 + 0.1". */
export const sayOperators = (written: Operators): string =>
  Object.entries(written)
    .map(([name, operand]) =>
      name === '$times' ? `× ${formatValue(operand)}` : `${operand < 0 ? '−' : '+'} ${formatValue(Math.abs(operand))}`,
    )
    .join(' ');

const applied = (beneath: number, written: Operators): number =>
  Object.entries(written).reduce(
    (value, [name, operand]) => (name === '$times' ? value * Number(operand) : value + Number(operand)),
    beneath,
  );

/**
 * The operators with the shortest last operand that turns `beneath` into `value`, if there is one. Unless the result
 * must be `exact`, it may differ in its last digits, as 0.1 + 0.2 does from 0.3. A fraction that no operand gives
 * exactly is missed on the side of the old value, which keeps it in its range.
 */
export function solved(written: Operators, beneath: number, value: number, exact: boolean): Operators | undefined {
  const earlier = Object.entries(written);
  const [name] = earlier.pop()!;
  const start = applied(beneath, Object.fromEntries(earlier));
  const operand = name === '$times' ? value / start : value - start;
  const shorter = Array.from({ length: DIGITS }, (_, i) => Number(operand.toPrecision(i + 1)));
  const tried = [...shorter, operand * (1 + Number.EPSILON), operand * (1 - Number.EPSILON)]
    .map((each) => ({ ...written, [name]: each }))
    .map((operators) => ({ operators, miss: applied(beneath, operators) - value }))
    .filter(({ miss }) => Math.abs(miss) <= UNSEEN * Math.abs(value));
  const inward = Number.isInteger(value) ? 0 : Math.sign(applied(beneath, written) - value);
  const found = tried.find(({ miss }) => !exact || miss === 0) ?? tried.find(({ miss }) => Math.sign(miss) === inward);
  return found?.operators;
}
