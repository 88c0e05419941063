import { Formula, Param, settings, Var } from '../src/packs/schema/fields.ts';
import { Behavior, definitions, Routine } from '../src/packs/schema/behavior.ts';
import { Manifest } from '../src/packs/schema/pack.ts';
import { Scenario } from '../src/packs/schema/scenario.ts';
import { Species, Trait } from '../src/packs/schema/species.ts';
import { World } from '../src/packs/schema/world.ts';

export interface Schema {
  [keyword: string]: unknown;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  required?: string[];
}

/** Rebuilds a schema with `change` applied to each of its direct subschemas. */
export function mapParts(schema: Schema, change: (part: Schema) => Schema): Schema {
  const { properties, additionalProperties, items, anyOf } = schema;
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, change(part)])),
    }),
    ...(typeof additionalProperties === 'object' && { additionalProperties: change(additionalProperties) }),
    ...(items && { items: change(items) }),
    ...(anyOf && { anyOf: anyOf.map(change) }),
  };
}

const marks = new Map<string, Schema>([
  [JSON.stringify(Param), { shorthand: 'default' }],
  [JSON.stringify(Var), { shorthand: 'initial' }],
  [JSON.stringify(Formula), { shorthand: 'value' }],
  [JSON.stringify(Routine), { shorthand: 'actions' }],
  [JSON.stringify(settings.params), { settings: true }],
  [JSON.stringify(settings.vars), { settings: true }],
]);

/** Adds the loader's two keywords, and spells tables so that no key (one with a line break) escapes the check. */
function prepare(schema: Schema): Schema {
  const { patternProperties, ...rest } = schema;
  const [value] = Object.values((patternProperties ?? {}) as Record<string, Schema>);
  return {
    ...mapParts(value ? { ...rest, additionalProperties: value } : rest, prepare),
    ...marks.get(JSON.stringify(schema)),
  };
}

const prepareAll = (schemas: Record<string, object>): Record<string, Schema> =>
  Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, prepare(JSON.parse(JSON.stringify(schema)) as Schema)]),
  );

export const fileSchemas = prepareAll({
  pack: Manifest,
  behavior: Behavior,
  species: Species,
  trait: Trait,
  world: World,
  scenario: Scenario,
});
export const fieldSchemas = prepareAll({ param: Param, var: Var });
export const recursiveSchemas = prepareAll(definitions);

export const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
