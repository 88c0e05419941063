import { mapParts, recursiveSchemas, ref, type Schema } from './schema-walk.ts';

const byId = (description: string): Schema => ({ type: 'object', description });
const operators = (properties: Record<string, Schema>): Schema => ({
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

function allows(schema: Schema, types: string[]): boolean {
  const target = recursiveSchemas[String(schema.$ref).split('/').pop()!] ?? schema;
  return target.anyOf?.some((part) => allows(part, types)) ?? types.includes(target.type as string);
}

/** The lone items that may stand for a list. A pair keeps its brackets, and so does a list of pairs. */
function loneItems(branches: Schema[]): Schema[] {
  const listed = new Set(branches.map((branch) => JSON.stringify(branch)));
  return branches.flatMap(({ items, maxItems }) =>
    items && maxItems === undefined && items.type !== 'array' && !listed.has(JSON.stringify(items)) ? [items] : [],
  );
}

/** Under a key, any value may also be `null` or an operator. */
function underKey(schema: Schema): Schema {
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
function asWritten({ shorthand, ...schema }: Schema): Schema {
  delete schema.required;
  delete schema.settings;
  const written = mapParts(schema, schema.type === 'object' ? underKey : asWritten);
  if (typeof shorthand !== 'string') return written;
  const short = schema.properties![shorthand]!;
  const anything = [{ type: ['number', 'string', 'boolean', 'array'] }, ref('arithmetic'), ref('listEdit')];
  // A child may give some keys of an inherited table with no "default" round them.
  const table = { type: 'object', additionalProperties: { type: ['number', 'object', 'null'] } };
  if (short.type ?? short.anyOf) return { anyOf: [written, underKey(short)] };
  return { anyOf: [written, ...anything, ...(shorthand === 'default' ? [table] : [])] };
}

/** The schema of a file as people write it: with shorthands, operators and `null`, and before any merge. */
export function writtenSchema(name: string, schema: Schema): Schema {
  const head = { $schema: 'http://json-schema.org/draft-07/schema#', title: `Ethogram ${name}` };
  const comments = { allowComments: true, allowTrailingCommas: true };
  if (name === 'pack') return { ...head, ...comments, ...schema };
  const written = asWritten(schema);
  const patches = { type: 'string', description: `Id of the ${name} to change. It stands in place of "id".` };
  return {
    ...head,
    ...comments,
    ...written,
    properties: { ...written.properties, id: schema.properties!.id!, patches },
    anyOf: [{ required: ['id'] }, { required: ['patches'] }],
    definitions: {
      ...Object.fromEntries(Object.entries(recursiveSchemas).map(([key, part]) => [key, asWritten(part)])),
      ...operatorSchemas,
    },
  };
}
