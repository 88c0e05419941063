import { expect, test } from 'vitest';
import { originOf } from '@ethogram/tools/authoring';
import { createWorld } from '@ethogram/core';
import { contentOf, farm, grazer, mistakes, mod } from '../../../../test/support/packs.ts';

const counter = (keys) => ({
  'behaviors/grazer.json': { ...grazer, vars: { ...grazer.vars, count: 0 }, senses: { others: {} }, ...keys },
  'worlds/field.json': {
    id: 'field',
    spawn: [
      { species: 'goat', name: 'a' },
      { species: 'goat', count: 3 },
    ],
  },
});
function countAfterAStep(...packs) {
  const world = createWorld(contentOf(...packs), 'field');
  world.step();
  return world.get('a').vars.count;
}

test.each([
  ['count += 1', 1],
  [{ each: 'others', actions: 'count += 1' }, 3],
  [{ guard: 'count == 0', actions: 'count = 5' }, 5],
  [{ id: 'set', description: 'Sets it.', actions: 'count = 6' }, 6],
  [{ first: [{ guard: 'count > 0', actions: 'count = 1' }, 'count = 7'] }, 7],
  [{ first: { guard: 'count == 0', actions: 'count = 8' } }, 8],
  [{ first: 'count = 9' }, 9],
])('a routine may be just %j', (tally, count) => {
  expect(countAfterAStep(farm(counter({ routines: { tally }, tick: 'tally()' })))).toBe(count);
});

test('a patch edits a routine that is one bare rule', () => {
  const base = farm(counter({ routines: { tally: { each: 'others', actions: 'count += 1' } }, tick: 'tally()' }));
  const patch = (tally) => mod('m', { 'behaviors/b.json': { patches: 'grazer', routines: { tally } } });
  expect(countAfterAStep(base, patch({ guard: 'count < 2' }))).toBe(2);
  expect(countAfterAStep(base, patch({ $add: 'count += 10' }))).toBe(13);
});

test('new "actions" for a bare rule stay under its "each" and its "guard"', () => {
  const tally = { each: 'others', guard: 'count < 3', actions: 'count += 1' };
  const base = farm(counter({ routines: { tally }, tick: 'tally()' }));
  const patch = (id, keys, requires) =>
    mod(id, { 'behaviors/b.json': { patches: 'grazer', routines: { tally: keys } } }, requires);
  expect(countAfterAStep(base, patch('m', { actions: 'count += 2' }))).toBe(4);
  expect(countAfterAStep(base, patch('m', { actions: { $add: 'count += 10' } }))).toBe(11);
  const described = patch('m', { description: 'Counts the others.' });
  expect(countAfterAStep(base, described, patch('n', { actions: 'count += 2' }, { m: '*' }))).toBe(4);
  expect(countAfterAStep(base, patch('m', 'count += 2'))).toBe(2);
  expect(countAfterAStep(base, patch('m', { args: {}, actions: 'count += 2' }))).toBe(2);
});

test.each([
  ['changes a bare rule', { guard: 'count > 5', actions: 'count += 1' }, { guard: 'count > 5', actions: 'count += 2' }],
  ['replaces the rule of a long form', { actions: { guard: 'count > 5', actions: 'count += 1' } }, 'count += 2'],
])('a child that gives a routine "actions" %s', (_, tally, expected) => {
  const kid = { id: 'kid', extends: 'grazer', routines: { tally: { actions: 'count += 2' } } };
  const content = contentOf(farm({ ...counter({ routines: { tally } }), 'behaviors/kid.json': kid }));
  expect(originOf(content, 'behavior', 'kid', 'routines.tally.actions').value).toEqual(expected);
});

test('a routine with arguments keeps its rule under "actions"', () => {
  const routines = { tally: { args: { n: 'number' }, each: 'others', actions: 'count += n' } };
  expect(mistakes(farm(counter({ routines })))).toMatchObject([{ code: 'unknown-key' }]);
});

const species = (keys) => ({ id: 'x', behavior: 'grazer', ...keys });
const world = (keys) => ({ id: 'x', extends: 'field', ...keys });
const FOLDERS = { species: 'species', behavior: 'behaviors', world: 'worlds', scenario: 'scenarios' };

test.each([
  ['species', 'tags', 'prey', (tags) => species({ tags })],
  ['species', 'traits', 'shy', (traits) => species({ traits })],
  ['species', 'formerIds', 'kid', (formerIds) => species({ formerIds })],
  ['species', 'look.badges', 'hunger', (badges) => species({ look: { badges } })],
  ['behavior', 'vars.mood.oneOf', 'calm', (oneOf) => ({ id: 'x', vars: { mood: { initial: 'calm', oneOf } } })],
  ['world', 'spawn', { species: 'goat' }, (spawn) => world({ spawn })],
  ['world', 'spawn.0.traits', 'shy', (traits) => world({ spawn: { species: 'goat', traits } })],
  ['world', 'script', { tick: 1, to: 'a', remove: true }, (script) => world({ script })],
  [
    'world',
    'space.obstacles',
    { radius: 1 },
    (obstacles) => world({ space: { type: 'plane', size: [9, 9], obstacles } }),
  ],
  ['scenario', 'expect', { who: 'a', is: 'resting' }, (all) => ({ id: 'x', world: 'field', for: 1, expect: all })],
])('a %s reads a lone item under %s as a list of one', (kind, path, item, file) => {
  const content = contentOf(farm({ 'traits/shy.json': { id: 'shy' }, [`${FOLDERS[kind]}/x.json`]: file(item) }));
  expect(originOf(content, kind, 'x', path).value).toEqual([item]);
});

test('a pack may have one author', () => {
  expect(mistakes(farm({}, { authors: 'The farm' }))).toEqual([]);
});

test('a point keeps its brackets', () => {
  expect(mistakes(farm({ 'worlds/x.json': world({ spawn: { species: 'goat', at: 3 } }) }))).toMatchObject([
    { message: '"at" must be a list, not 3.' },
  ]);
});
