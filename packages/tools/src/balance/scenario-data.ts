import {
  describeType,
  didYouMean,
  spend,
  type Behavior,
  type Doc,
  type Expectation,
  type Reporter,
  type Type,
  type WorldPlan,
} from '#toolkit';
import { emittedFields } from './emitters.ts';

/** What one field of an emitted event must be. */
export interface ExpectedField {
  readonly field: string;
  readonly value: unknown;
  /** The value is the name of a spawn entry, where the event has a creature's id. */
  readonly isName: boolean;
}

const JSON_TYPES: Partial<Record<Type['is'], string>> = { number: 'number', boolean: 'boolean', string: 'string' };

/** Checks `data`, since a field or a value that no event can have would pass every "never". */
export function checkData(
  world: WorldPlan,
  behaviors: readonly Behavior[],
  doc: Doc<Expectation>,
  reporter: Reporter,
): ExpectedField[] {
  const { emits, data } = doc.value;
  if (emits === undefined || !data) return [];
  const fields = [...new Set(behaviors)].flatMap((behavior) => emittedFields(behavior, emits));
  const spawned = world.spawn.flatMap(({ name }) => name ?? []);
  const check = (field: string, { value, span, keySpan }: Doc): ExpectedField => {
    spend(4 * (fields.length + spawned.length));
    const types = fields.filter(({ name }) => name === field).map(({ value: expr }) => expr.type);
    const isName = value !== null && types.some(({ is }) => is === 'creature');
    if (types.length === 0) {
      const known = fields.map(({ name }) => name);
      reporter.error('unknown-field', `"${emits}" has no field "${field}".${didYouMean(field, known)}`, keySpan);
    } else if (isName && !spawned.includes(value as string)) {
      const name = typeof value === 'string' ? value : JSON.stringify(value);
      reporter.error('unknown-creature', `No spawn entry is named "${name}".${didYouMean(name, spawned)}`, span);
    } else if (types.every(({ is }) => (JSON_TYPES[is] ?? typeof value) !== typeof value))
      reporter.error('wrong-type', `"${field}" is ${describeType(types[0]!)}.`, span);
    return { field, value, isName };
  };
  return (doc.get('data')?.entries() ?? []).map(([field, written]) => check(field, written));
}
