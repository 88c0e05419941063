import { withSupplied, type Supplied } from '../src/packs/schema/format.ts';
import { mapParts, nameIn, ref, type Shape } from '../src/packs/schema/shape.ts';
import { fileSchemas, mapValues, recursiveSchemas } from './plain-schemas.ts';

/** Only text editors read a list of types. */
const ofTypes = (...types: string[]) => ({ type: types }) as unknown as Shape;
const byId = (description: string): Shape => ({ type: 'object', description });
const operators = (properties: Record<string, Shape>) => ({
  type: 'object',
  properties,
  minProperties: 1,
  additionalProperties: false,
});

const operatorSchemas = {
  arithmetic: operators({
    $plus: { type: 'number', description: 'Adds to the inherited number.' },
    $times: { type: 'number', description: 'Multiplies the inherited number.' },
  }),
  listEdit: operators({
    $add: { description: 'An item or a list of items to put at the end of the inherited list.' },
    $remove: { description: 'Items, or ids of items, to take out of the inherited list.' },
    $change: byId('For the id of an item, what to merge into it.'),
    $before: byId('For the id of an item, what to put before it.'),
    $after: byId('For the id of an item, what to put after it.'),
  }),
};

function allows(schema: Shape, types: string[]): boolean {
  const target = schema.$ref ? recursiveSchemas[nameIn(schema.$ref)]! : schema;
  return target.anyOf?.some((part) => allows(part, types)) ?? types.includes(target.type!);
}

/** The lone items that may stand for a list. A pair keeps its brackets, and so does a list of pairs. */
function loneItems(branches: Shape[]): Shape[] {
  const listed = new Set(branches.map((branch) => JSON.stringify(branch)));
  return branches.flatMap(({ items, maxItems }) =>
    items && maxItems === undefined && items.type !== 'array' && !listed.has(JSON.stringify(items)) ? [items] : [],
  );
}

/** Under a key, any value may also be `null` or an operator. */
function underKey(schema: Shape): Shape {
  const { description, ...rest } = asWritten(schema);
  const about = description === undefined ? {} : { description };
  if (Object.keys(rest).length === 0) return about;
  const branches = rest.anyOf ?? [rest];
  return {
    ...about,
    anyOf: [
      ...branches,
      ...loneItems(branches),
      ...(allows(schema, ['number', 'integer']) ? [ref('arithmetic')] : []),
      ...(allows(schema, ['array']) ? [ref('listEdit')] : []),
      { type: 'null' },
    ],
  };
}

/** No key is required, since a child or a patch gives only what it changes. */
function asWritten({ shorthand, required, settings, ordered, ...schema }: Shape): Shape {
  const written = mapParts(schema, schema.type === 'object' ? underKey : asWritten);
  if (!shorthand) return written;
  const short = schema.properties![shorthand]!;
  const anything = [ofTypes('number', 'string', 'boolean', 'array'), ref('arithmetic'), ref('listEdit')];
  // A child may give some keys of an inherited table with no "default" round them.
  const table = { type: 'object', additionalProperties: ofTypes('number', 'object', 'null') };
  if (short.type ?? short.anyOf) return { anyOf: [written, underKey(short)] };
  return { anyOf: [written, ...anything, ...(shorthand === 'default' ? [table] : [])] };
}

export const patchesKey = (kind: string): Shape => ({
  type: 'string',
  description: `The id of the ${kind} that this file changes, in place of "id".`,
});

/** The schema of a file as people write it: with shorthands, operators and `null`, and before any merge. */
export function writtenSchema(name: string, format: Supplied): object {
  const schema = withSupplied(fileSchemas[name]!, format);
  const head = { $schema: 'http://json-schema.org/draft-07/schema#', title: `Ethogram ${name}` };
  const comments = { allowComments: true, allowTrailingCommas: true };
  if (name === 'pack') return { ...head, ...comments, ...schema };
  const written = asWritten(schema);
  return {
    ...head,
    ...comments,
    ...written,
    properties: { ...written.properties, id: schema.properties!.id!, patches: patchesKey(name) },
    anyOf: [{ required: ['id'] }, { required: ['patches'] }],
    definitions: {
      ...mapValues(recursiveSchemas, (part) => asWritten(withSupplied(part, format))),
      ...operatorSchemas,
    },
  };
}
