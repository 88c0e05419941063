import { createWorld } from '@ethogram/core';
import { contentOf, critter } from '../../../../test/support/harness.ts';

/** Gains 0.125 hunger a step. It grazes from step 5, when hunger passes 0.5, and rests again at step 10. */
export const grazer = (more = {}) => ({
  params: { grazeAbove: { default: 0.5, min: 0, max: 1 }, frightTime: 3 },
  vars: { hunger: { initial: 0, min: 0, max: 1 }, luck: 0 },
  tick: ['hunger += 0.125', 'luck = random()'],
  on: { threat: '.fleeing' },
  initial: 'resting',
  states: {
    resting: { tick: [{ id: 'graze', guard: 'hunger > grazeAbove', target: 'grazing' }] },
    grazing: { tick: ['hunger -= 0.25', { guard: 'hunger == 0', target: 'resting' }] },
    fleeing: { entry: "emit('bolted')", after: { frightTime: 'resting' } },
  },
  ...more,
});

export const worldOf = (behavior = grazer(), world = {}, { words, ...options } = {}) =>
  createWorld(contentOf(critter(behavior, world), { words }), 'here', options);
