import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import {
  formatJson,
  insertValue,
  moveValue,
  pathAt,
  rangeAt,
  removeValue,
  renameKey,
  setField,
  setValue,
  valueAt,
} from '@ethogram/tools/authoring';
import { trials } from '../../../../test/support/trials.ts';

const grazer = `{
  "id": "grazer", // eats grass
  "params": {
    // When to start.
    "grazeAbove": { "default": 0.50, "min": 0, "max": 1 },
    "restBelow": 0.2 // when to stop
  },
  "tags": ["prey"],
  "tick": [
    // First of all.
    "hunger += 1", // slowly
    { "guard": "hunger > grazeAbove", "target": ".grazing" }
  ]
}
`;

describe.each([
  ['line feeds', (text) => text],
  ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['tabs', (text) => text.replaceAll('  ', '\t')],
])('in a file with %s', (_, saved) => {
  const text = saved(grazer);
  const changed = (from, to) => saved(grazer.replace(from, to));

  test('changing one threshold changes only its digits', () => {
    expect(setField(text, ['params', 'grazeAbove'], 0.4)).toBe(changed('0.50', '0.4'));
    expect(setField(text, ['params', 'restBelow'], 0.05)).toBe(changed('0.2', '0.05'));
  });

  test('writing back what is there gives the same bytes', () => {
    expect(setValue(text, [], valueAt(text, []))).toBe(text);
  });

  test('a new key gets its own line, and the comment before it stays on its own', () => {
    expect(setValue(text, ['params', 'speed'], { default: 2, max: 3 })).toBe(
      changed('0.2 // when to stop', '0.2, // when to stop\n    "speed": { "default": 2, "max": 3 }'),
    );
  });

  test('short objects and lists stay on one line', () => {
    expect(setValue(text, ['params', 'grazeAbove', 'unit'], 'kg')).toBe(changed('"max": 1', '"max": 1, "unit": "kg"'));
    expect(insertValue(text, ['tags', 0], 'shy')).toBe(changed('["prey"]', '["shy", "prey"]'));
    expect(removeValue(text, ['params', 'grazeAbove', 'min'])).toBe(changed('"min": 0, ', ''));
    expect(removeValue(text, ['tags', 0])).toBe(changed('["prey"]', '[]'));
  });

  test('missing parents are made, and go again with their last field', () => {
    const withVar = setField(text, ['vars', 'hunger'], 0);
    expect(withVar).toBe(changed('\n  ]\n', '\n  ],\n  "vars": { "hunger": 0 }\n'));
    expect(setField(withVar, ['vars', 'hunger'], undefined)).toBe(text);
  });

  test('removing the last key takes the comma before it', () => {
    expect(removeValue(text, ['params', 'restBelow'])).toBe(changed(',\n    "restBelow": 0.2 // when to stop', ''));
  });

  test('a moved rule takes its comments along, and can be moved back', () => {
    const moved = moveValue(text, ['tick', 0], ['tick', 1]);
    expect(moved).toContain(
      saved('".grazing" },\n    // First of all.\n    "hunger += 1" // slowly\n').replace('\uFEFF', ''),
    );
    expect(moveValue(moved, ['tick', 1], ['tick', 0])).toBe(text);
  });

  test('a renamed key keeps its place', () => {
    expect(renameKey(text, ['params', 'restBelow'], 'a "b"')).toBe(changed('"restBelow"', '"a \\"b\\""'));
  });

  test('a path and an offset lead to each other', () => {
    const { offset, length } = rangeAt(text, ['tick', 1, 'target']);
    expect(text.slice(offset, offset + length)).toBe('".grazing"');
    expect(pathAt(text, offset + 2)).toEqual(['tick', 1, 'target']);
  });
});

test('a lone action becomes a list when it gets company', () => {
  expect(insertValue('{ "entry": "a = 1" }', ['entry', 1], 'b = 2')).toBe('{ "entry": ["a = 1", "b = 2"] }');
});

test('an edit that would lose something is refused', () => {
  expect(() => setValue('{ "a": 0,5 }', ['b'], 1)).toThrow(/decimal comma/);
  expect(() => setValue(grazer, ['id'], NaN)).toThrow(/cannot hold NaN/);
  expect(() => renameKey(grazer, ['tags'], 'id')).toThrow(/already/);
  expect(() => moveValue(grazer, ['params'], ['params', 'inner'])).toThrow(/into itself/);
});

test('a new file has a key a line, and its states under each other', () => {
  expect(formatJson({ id: 'a', tags: ['x'], states: { on: {}, off: { type: 'final' } } })).toBe(
    '{\n  "id": "a",\n  "tags": ["x"],\n  "states": {\n    "on": {},\n    "off": { "type": "final" }\n  }\n}\n',
  );
});

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2.5, 'a', '// b,', true, null),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'states', 'c d'), tie('json'), { noNullPrototype: true }),
  ),
}));
const gaps = fc.array(fc.constantFrom('', ' ', '\n  ', ' // c,\n', ' /* ] */ ', '\n  // d\n  '), { minLength: 1 });
function scatter(value, spaces) {
  let next = 0;
  return JSON.stringify(value).replace(/"[^"]*"|[^"]/g, (token) =>
    /[\w.]$/.test(token) ? token : token + spaces[next++ % spaces.length],
  );
}
function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
}

test('however a file is laid out, any value can be turned into any other', () => {
  fc.assert(
    fc.property(json, json, gaps, (old, now, spaces) => {
      expect(read(setValue(scatter({ x: old, y: 1 }, spaces), ['x'], now))).toEqual({ x: now, y: 1 });
    }),
    trials(400),
  );
});

test('however a list is laid out, any item can be moved to any place', () => {
  fc.assert(
    fc.property(fc.array(json, { minLength: 1, maxLength: 4 }), fc.nat(), fc.nat(), gaps, (list, a, b, spaces) => {
      const [from, to] = [a % list.length, b % list.length];
      const expected = list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
      expect(read(moveValue(scatter({ list }, spaces), ['list', from], ['list', to]))).toEqual({ list: expected });
    }),
    trials(400),
  );
});

test('a line that outgrows its room is laid out again as a whole', () => {
  const guard = 'hunger > 0.5 && energy > 0.5 && stateTime > 10 && any(prey) && distance(first(prey)) < 1';
  const text = `{\n  "hunting": { "tick": [{ "guard": "${guard}" }] }\n}`;
  expect(insertValue(text, ['hunting', 'tick', 0, 'actions'], ['remove(first(prey))']).split('\n')).toEqual([
    '{',
    '  "hunting": {',
    '    "tick": [',
    '      {',
    `        "guard": "${guard}",`,
    '        "actions": ["remove(first(prey))"]',
    '      }',
    '    ]',
    '  }',
    '}',
  ]);
});
