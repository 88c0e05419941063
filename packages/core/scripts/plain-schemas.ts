// The typebox schemas as plain JSON.
import { definitions } from '../src/packs/schema/behavior.ts';
import { Param, Var } from '../src/packs/schema/fields.ts';
import { fileKinds } from '../src/packs/schema/kinds.ts';
import { Manifest } from '../src/packs/schema/pack.ts';
import { mapParts, type Shape } from '../src/packs/schema/shape.ts';

export const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** Spells tables so that no key (one with a line break) escapes the check. */
function withoutPatterns({ patternProperties = {}, ...rest }: Shape & { patternProperties?: object }): Shape {
  const [value] = Object.values(patternProperties) as Shape[];
  return mapParts(value ? { ...rest, additionalProperties: value } : rest, withoutPatterns);
}

export const plain = (schema: object): Shape => withoutPatterns(JSON.parse(JSON.stringify(schema)) as Shape);

export const fileSchemas = mapValues<object, Shape>(
  { pack: Manifest, ...mapValues<{ schema: object }, object>(fileKinds, ({ schema }) => schema) },
  plain,
);
export const fieldSchemas = mapValues<object, Shape>({ param: Param, var: Var }, plain);
export const recursiveSchemas = mapValues<object, Shape>(definitions, plain);
