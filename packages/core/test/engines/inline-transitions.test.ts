import { createWorld } from '@ethogram/core';
import { expect, test } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';
import { expectSameRun } from './twins.ts';

/** The first creature takes a transition the long way, and the others follow the inline code. */
function valuesAfterOneStep(behavior) {
  const content = contentOf(critter({ vars: { n: 0 }, ...behavior }, { spawn: [{ species: 'critter', count: 3 }] }));
  expectSameRun(content, 'here', 2);
  const world = createWorld(content, 'here');
  world.step();
  return world.creatures().map(({ vars }) => vars.n);
}

test("a transition's actions may have locals of their own", () => {
  const tick = { guard: 'n < 5', target: 'b', actions: ['let k = n + 1', 'n = k * 2'] };
  expect(valuesAfterOneStep({ initial: 'a', states: { a: { tick }, b: {} } })).toEqual([2, 2, 2]);
});

test('a state that another region enters, from a rule nested beside an emit, waits for the next step', () => {
  const tick = { guard: 'n == 0', actions: ["emit('off')", { guard: 'n == 0', target: '#y' }] };
  const states = {
    left: { initial: 'a', states: { a: { tick } } },
    right: { initial: 'x', states: { x: {}, y: { id: 'y', tick: 'n += 1' } } },
  };
  expect(valuesAfterOneStep({ type: 'parallel', states })).toEqual([0, 0, 0]);
});
