import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { forAjv, keywords } from '../../scripts/ajv-schema.ts';
import { writtenSchema } from '../../scripts/written-schema.ts';
import { checkPacksWith } from '../../src/api/content.ts';
import { formatOf } from '../../src/api/tables.ts';
import { noSpace } from '../../src/library/none/none.ts';
import { standardLibrary } from '../../src/library/standard.ts';
import { booleanType } from '../../src/library/types/boolean.ts';

const object = (properties, required = []) => ({ type: 'object', properties, required, additionalProperties: false });
const gate = object({ type: { const: 'gate' }, width: { type: 'number', minimum: 1 } }, ['type', 'width']);
const sign = object({ type: { const: 'sign' }, text: { type: 'string' } }, ['type', 'text']);
const schema = object(
  {
    type: { const: 'road' },
    length: { type: 'number', minimum: 1 },
    lanes: { type: 'integer', multipleOf: 2 },
    end: { anyOf: [{ type: 'boolean' }, gate, sign] },
  },
  ['type', 'length'],
);

const libraryWith = (validate) => ({
  ...standardLibrary,
  types: [...standardLibrary.types, { ...booleanType, name: 'switch' }],
  spaces: [...standardLibrary.spaces, { ...noSpace, name: 'road', schema, validate, check: (doc) => doc.value }],
});
const plain = libraryWith(new Ajv().compile(schema));
const restated = libraryWith(new Ajv({ allErrors: true, strict: false, keywords }).compile(forAjv(schema, {})));

function messages(library, world, patch) {
  const files = {
    'pack.json': JSON.stringify({ format: 1, id: 'p', version: '1.0.0' }),
    'worlds/w.json': JSON.stringify({ id: 'w', ...world }),
    ...(patch && { 'worlds/x.json': JSON.stringify({ patches: 'w', ...patch }) }),
  };
  return checkPacksWith(library, [{ name: 'p', files }]).diagnostics.map(({ message }) => message);
}
const road = (keys) => ({ space: { type: 'road', length: 9, ...keys } });

describe.each([
  ['ajv as it comes', plain],
  ['the generator', restated],
])('a space with a validator from %s', (_, library) => {
  test('can be written and patched', () => {
    expect(messages(library, road({ end: { type: 'sign', text: 'Stop' } }))).toEqual([]);
    expect(messages(library, road(), { space: { length: { $times: 2 } } })).toEqual([]);
    expect(messages(library, road(), { space: { length: { $plus: -9 } } })).toEqual([
      '"length" must be at least 1, not 0.',
    ]);
  });

  test.each([
    [{ length: undefined }, '"space" needs the key "length".'],
    [{ lane: 2 }, 'Unknown key "lane". Did you mean "lanes"?'],
    [{ lanes: 3 }, '"lanes" must be multiple of 2.'],
    [{ end: 1 }, '"end" must be true or false or an object, not 1.'],
    [
      { type: 'rood' },
      `"type" must be ${standardLibrary.spaces.map(({ name }) => `"${name}"`).join(', ')} or "road", not "rood". Did you mean "road"?`,
    ],
  ])('refuses %j', (keys, message) => expect(messages(library, road(keys))).toEqual([message]));

  test('has a number in quotes mended, and then checked', () => {
    expect(messages(library, road({ length: '0' }))).toEqual([
      '"0" is text, because of its quotes, and a number is needed. Write 0.',
      '"length" must be at least 1, not 0.',
    ]);
  });
});

test.each([
  [{ type: 'gate', width: 0 }, '"width" must be at least 1, not 0.'],
  [{ type: 'sign' }, '"end" needs the key "text".'],
  [{ width: 2 }, '"end" needs the key "type".'],
  [{ type: 'gait', width: 2 }, '"type" must be "gate" or "sign", not "gait".'],
])('of several kinds of object, only the one that %j was meant as is explained', (end, message) => {
  expect(messages(restated, road({ end }))).toEqual([expect.stringContaining(message)]);
});

test('the generator refuses alternatives that it cannot tell apart', () => {
  expect(() => forAjv({ anyOf: [{ type: 'integer' }, { type: 'number' }] }, {})).toThrow('must differ');
  expect(() => forAjv({ anyOf: [gate, object({})] }, {})).toThrow('must differ');
});

test('a type is known to every schema, but only with the library that has it', () => {
  const vars = { lamp: { type: 'switch' } };
  const world = { vars, space: { type: 'tiles', size: [2, 2], terrains: { land: {} }, values: vars } };
  expect(messages(plain, { vars })).toEqual([]);
  // The schema lets it through, to meet a rule that the tiles have of their own.
  expect(messages(plain, world)).toEqual(['The tile value "lamp" must be a number, boolean or timer.']);
  const refusal = expect.stringMatching(/must be "number", .* or "\w+", not "switch"\./);
  expect(messages(standardLibrary, world)).toEqual([refusal, refusal]);
});

test("a text editor's schema knows the spaces and types of its library", () => {
  const accepts = (library, world) =>
    new Ajv({ strict: false }).validate(writtenSchema('world', formatOf(library)), { id: 'w', ...world });
  for (const world of [road(), { vars: { lamp: { type: 'switch' } } }])
    expect([accepts(plain, world), accepts(standardLibrary, world)]).toEqual([true, false]);
});
