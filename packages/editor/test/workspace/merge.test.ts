import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trials } from '../../../../test/support/trials.ts';
import { withParam } from '../../src/fields/param-text.ts';
import { merge } from '../../src/workspace/merge.ts';

const base = '{\n  "name": "Cub",\n  "extends": "critter",\n  "params": {\n    "bonus": 2\n  }\n}\n';
const bySlider = withParam(base, ['params', 'rate'], 5);
const byHand = (rate) => base.replace('"bonus": 2', `"bonus": 2,\n    "rate": ${rate}`).replace('Cub', 'Kit');

test.each([
  ['the first by a slider', bySlider, byHand(9), 5, true],
  ['the first by hand', byHand(9), bySlider, 9, true],
  ['with one value', bySlider, byHand(5), 5, false],
])('a key that both sides add in different places is written once: %s', (_, first, second, rate, overlaps) => {
  const merged = merge(base, first, second);
  expect(merged.overlaps).toBe(overlaps);
  expect(merged.text.match(/rate/g)).toHaveLength(1);
  expect(JSON.parse(merged.text)).toEqual({ name: 'Kit', extends: 'critter', params: { bonus: 2, rate } });
});

const GOAT = '{\n  "id": "goat",\n  "params": {\n    "limit": 1,\n    "rate": 0.2\n  }\n}\n';
const faster = (text) => text.replace('0.2', '0.3');

test.each([
  ['adds a key after it', (text) => text.replace(/"rate": .../, '$&,\n    "size": 4')],
  ['adds a comment after it', (text) => text.replace(/"rate": .../, '$& // Per step.')],
  ['adds a comma after it', (text) => text.replace(/"rate": .../, '$&,')],
  ['changes the line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['indents the file', (text) => JSON.stringify(JSON.parse(text), null, 4)],
  ['puts the file on one line', (text) => JSON.stringify(JSON.parse(text))],
  ['swaps it with its neighbor', (text) => text.replace(/("limit": 1)(,\s+)("rate": ...)/, '$3$2$1')],
  ['renames the object around it', (text) => text.replace('params', 'vars')],
])('a changed value does not overlap with a side that %s', (_, change) => {
  const both = { text: change(faster(GOAT)), overlaps: false };
  expect(merge(GOAT, faster(GOAT), change(GOAT))).toEqual(both);
  expect(merge(GOAT, change(GOAT), faster(GOAT))).toEqual(both);
});

test.each([
  ['keys in one place', '{ "a": 1 }', '{ "a": 1, "b": 2 }', '{ "a": 1, "c": 3 }', '{ "a": 1, "b": 2, "c": 3 }'],
  ['one object', '{}', '{ "p": { "b": 2 } }', '{ "p": { "c": 3 } }', '{ "p": { "b": 2, "c": 3 } }'],
  ['items at the end', '["a"]', '["a", "bb"]', '["a", "ccc"]', '["a", "bb", "ccc"]'],
  ['the same item', '["a"]', '["a", "bb"]', '["c", "a", "bb"]', '["c", "a", "bb"]'],
  ['a comment and a key', '{ "a": 1 }', '{ "a": 1 // One.\n}', '{ "a": 1, "b": 2 }', '{ "a": 1, // One.\n "b": 2\n}'],
])('both sides may add %s', (_, old, first, second, text) => {
  expect(merge(old, first, second)).toEqual({ text, overlaps: false });
});

test('an edit follows its item through a move, and past one that is put before it', () => {
  const rule = (guard, target) => `{ "guard": "${guard}", "target": "${target}" }`;
  const list = (...rules) => `[ ${rules.join(', ')} ]`;
  const [eat, flee, rest] = [rule('hungry', 'eating'), rule('afraid', 'fleeing'), rule('tired', 'resting')];
  const edited = rule('starving', 'eating');
  expect(merge(list(eat, flee), list(edited, flee), list(rest, flee, eat)).text).toBe(list(rest, flee, edited));
});

test('taking out the last parameter leaves one that the other side adds, and overlaps with a change to it', () => {
  const [old, reset] = ['{ "id": "a", "params": { "x": 1 } }', '{ "id": "a" }'];
  const added = old.replace('1', '1, "y": 2');
  const both = { text: '{ "id": "a", "params": { "y": 2 } }', overlaps: false };
  expect([merge(old, reset, added), merge(old, added, reset)]).toEqual([both, both]);
  expect(merge(old, reset, old.replace('1', '3'))).toEqual({ text: reset, overlaps: true });
});

test('of two items that are alike, each side may change another', () => {
  const list = (first, second) => JSON.stringify([first, second].map((tick) => ({ tick, to: 'bison' })));
  expect(merge(list(1, 1), list(1, 2), list(3, 1))).toEqual({ text: list(3, 2), overlaps: false });
});

test.each([
  ['a value', '{ "a": 1, "b": 1 }', '{ "a": 2, "b": 1 }', '{ "a": 3, "b": 4 }', '{ "a": 2, "b": 4 }'],
  ['a comment', '[1] // A.', '[1] // B.', '[2] // C.', '[2] // B.'],
  ['a new point', '{}', '{ "at": [1, 2] }', '{ "at": [3, 4] }', '{ "at": [1, 2] }'],
  ['the name of a key', '{ "a": { "x": 1 } }', '{ "b": { "x": 1 } }', '{ "c": { "x": 1 } }', '{ "b": { "x": 1 } }'],
  ['a name that is taken', '{ "a": [1] }', '{ "a": [1], "b": 2 }', '{ "b": [1] }', '{ "b": 2 }'],
  ['a key that one deletes', '{ "a": 1, "b": 1 }', '{ "b": 1 }', '{ "a": 2, "b": 2 }', '{ "b": 2 }'],
  ['an action', '["go(1)", "x"]', '["go(22)", "x"]', '["go(33)", "x", "y"]', '["go(22)", "x", "y"]'],
])('the first side decides %s that both change, and nothing else', (_, old, first, second, text) => {
  expect(merge(old, first, second)).toEqual({ text, overlaps: true });
});

test('a text that is being typed, and is no JSON yet, is merged by its lines', () => {
  const typing = (text) => text.replace('"goat",', '"goat", "beha');
  expect(merge(GOAT, typing(GOAT), faster(GOAT))).toEqual({ text: typing(faster(GOAT)), overlaps: false });
});

test('changes to different keys never overlap, whatever the layout and the order of each side', () => {
  const keys = ['a', 'b', 'c', 'd', 'e'];
  const value = fc.option(fc.integer({ min: 0, max: 2 }), { nil: undefined });
  const fate = fc.record({ before: value, after: value, by: fc.constantFrom(0, 1) });
  const style = fc.record({ indent: fc.constantFrom(0, 2, '\t'), order: fc.shuffledSubarray(keys, { minLength: 5 }) });
  const property = fc.property(fc.tuple(...keys.map(() => fate)), style, style, style, (fates, ...styles) => {
    const values = (isMade) => Object.fromEntries(fates.map((it, i) => [keys[i], isMade(it) ? it.after : it.before]));
    const [first, second, old] = styles.map(({ indent, order }, side) =>
      JSON.stringify({ params: values(({ by }) => by === side) }, ['params', ...order], indent),
    );
    const { text, overlaps } = merge(old, first, second);
    expect([JSON.parse(text), overlaps]).toEqual([{ params: values(() => true) }, false]);
  });
  fc.assert(property, trials(300));
});
