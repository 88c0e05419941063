import { expect, test } from 'vitest';
import { pack } from '../../../../test/support/harness.ts';
import { messagesOf, saying, warningsOf } from './warnings.ts';

const COUNT = 'n = count(others)';
const space = { type: 'plane', size: [100, 100] };
const rock = { 'behaviors/still.json': { id: 'still' }, 'species/rock.json': { id: 'rock', behavior: 'still' } };
const critters = (count) => ({ species: 'critter', count });

const warnings = (behavior, spawn = [critters(500)]) =>
  messagesOf('unbounded-sense')({ vars: { n: 0 }, senses: { others: {} }, ...behavior }, { space, spawn }, rock);
const twoStates = (a, b) => ({ initial: 'a', states: { a: { tick: a }, b: { tick: b } } });

test('the warning names the sense, the world, and how many look at how many', () => {
  const [message] = warnings({ tick: COUNT }, [critters(300), critters(300), { species: 'rock', count: 100 }]);
  for (const part of saying('"others"', 'world "here"', 'each of 600 creatures looks at 700'))
    expect(message).toEqual(part);
});

test.each([
  ['a late tick', { lateTick: COUNT }],
  ['a guard', { tick: { guard: 'any(others)', actions: 'n = 1' } }],
  ['a loop', { tick: [{ each: 'others', actions: 'n += 1' }] }],
  ['a formula', { formulas: { crowd: 'count(others)' }, tick: 'n = crowd' }],
  ['a routine', { routines: { look: COUNT }, tick: 'look()' }],
  ['every state', twoStates(COUNT, COUNT)],
  ['one of two regions', { type: 'parallel', states: { a: { tick: COUNT }, b: {} } }],
])('a sense that %s runs on every step is warned of', (_, behavior) => {
  expect(warnings(behavior)).toHaveLength(1);
});

test.each([
  ['has a range', { senses: { others: { within: 5 } }, tick: COUNT }],
  ['stands behind a guard', { tick: { guard: 'n < 1', actions: COUNT } }],
  ['stands behind &&', { tick: { guard: 'n < 1 && any(others)', actions: 'n = 1' } }],
  ['runs in one of two states', twoStates(COUNT, 'n = 0')],
  ['runs on entry', { entry: COUNT }],
  ['looks for a kind of which there are few', { senses: { others: { of: 'rock' } }, tick: COUNT }],
])('a sense that %s is not', (_, behavior) => {
  expect(warnings(behavior)).toEqual([]);
});

test('a few creatures may look at many', () => {
  expect(warnings({ tick: COUNT }, [critters(499), { species: 'rock', count: 5000 }])).toEqual([]);
});

test('a comment at the spawn entry silences it', () => {
  const packWith = (comment) =>
    pack({
      'behaviors/b.json': { id: 'b', vars: { n: 0 }, senses: { others: {} }, tick: COUNT },
      'species/s.json': { id: 's', behavior: 'b' },
      'worlds/w.json': `{ "id": "w", "spawn": [\n${comment}\n{ "species": "s", "count": 500 }] }`,
    });
  expect(warningsOf('unbounded-sense', packWith(''))).toMatchObject([{ file: 'behaviors/b.json' }]);
  expect(warningsOf('unbounded-sense', packWith('// ethogram-ignore unbounded-sense'))).toEqual([]);
});
