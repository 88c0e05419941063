import { describe, expect, test } from 'vitest';
import { critter, engines, start } from '../../../../test/support/harness.ts';

// The first creature stands at [1, 5] on a ring 20 wide. The others are 3 to its west, across the edge, and 4 to its east.
const spawn = [1, 18, 5].map((x) => ({ species: 'critter', at: [x, 5] }));
const ring = { space: { type: 'plane', size: [20, 10], wrap: true }, spawn };
const lookingWith = (expression) =>
  critter(
    { params: { weight: 10 }, vars: { seen: 0 }, senses: { others: { within: 9 } }, tick: `seen = ${expression}` },
    ring,
  );

describe.each(engines)('%s', (engine) => {
  test.each([
    ['sum(others, offset(it).x * distance(it))', -3 * 3 + 4 * 4],
    ['sum(others, (position(it).y > 9 ? distance(it) : 0) + offset(it).x)', -3 + 4],
    ['sum(others, position(it).x > 10 ? offset(it).x : 2 * distance(it))', -3 + 2 * 4],
    ['sum(others, offset(it).x * sum(others, distance(it) * weight) + distance(it))', (-3 + 4) * 70 + 7],
    ['sum(others, weight * distance(it)) + sum(others, weight * offset(it).x)', 70 + 10],
  ])('each use of a neighbor in %s measures the short way to that neighbor', (expression, expected) => {
    const { world } = start(lookingWith(expression), { engine });
    world.step();
    expect(world.creatures()[0].vars.seen).toBe(expected);
  });

  test('a loop over a sense reads a parameter that was changed between steps', () => {
    const { world } = start(lookingWith('sum(others, weight)'), { engine });
    world.step();
    world.setParam('critter', 'weight', 3);
    world.step();
    expect(world.creatures()[0].vars.seen).toBe(6);
  });
});
