import { createRunner, planSweep } from '@ethogram/tools/balance';
import { contentOf } from '../../../../test/support/harness.ts';

/**
 * A step is an hour. A fox gains `appetite` hunger a step, hunts for one step once that reaches 4, and emits `kill` as it
 * does: with an appetite of 1, at steps 4, 9, 14 and so on. It emits `lucky` with the chance `luck` each step. Two hares
 * die at the step `life`, a herd has three deer, and a mayfly lays one egg and is gone at step 2.
 */
export const hunters = {
  'behaviors/hunter.json': {
    id: 'hunter',
    timeUnit: 'h',
    params: {
      appetite: { default: 1, min: 0, max: 4 },
      luck: { default: 0.1, min: 0, max: 1 },
      litter: { default: 2, min: 1, max: 8, step: 1 },
      share: 1,
      tame: false,
      mood: { default: 'calm', oneOf: ['calm', 'wild'] },
    },
    vars: { hunger: 0, born: '=litter' },
    entry: "emit('arrived')",
    tick: { guard: '!tame && chance(luck / share)', actions: "emit('lucky')" },
    initial: 'resting',
    states: {
      resting: { tick: ['hunger += appetite', { guard: 'hunger >= 4', target: 'hunting' }] },
      hunting: { entry: ["emit('kill')", 'hunger = 0'], tick: { target: 'resting' } },
    },
  },
  'behaviors/mortal.json': {
    id: 'mortal',
    timeUnit: 'h',
    params: { life: { default: 6, min: 1, max: 100, step: 1 } },
    initial: 'alive',
    states: { alive: { after: { life: 'dead' } }, dead: { type: 'final' } },
  },
  'behaviors/herd.json': { id: 'herd', members: { count: 3 } },
  'behaviors/brief.json': {
    id: 'brief',
    timeUnit: 'h',
    tick: { guard: 'time == 2', actions: ["spawn('small-egg')", 'remove(self)'] },
  },
  'behaviors/still.json': { id: 'still' },
  'species/fox.json': { id: 'fox', behavior: 'hunter' },
  'species/lynx.json': { id: 'lynx', behavior: 'hunter' },
  'species/hare.json': { id: 'hare', behavior: 'mortal', params: { life: 6 } },
  'species/deer.json': { id: 'deer', behavior: 'herd' },
  'species/mayfly.json': { id: 'mayfly', behavior: 'brief' },
  'species/small-egg.json': { id: 'small-egg', behavior: 'still' },
  'traits/marked.json': { id: 'marked' },
  'worlds/wood.json': {
    id: 'wood',
    step: '1h',
    params: { hares: { default: 2, min: 0, max: 10, step: 1 } },
    vars: { rain: 0 },
    tick: 'rain += 2',
    spawn: [
      { species: 'fox' },
      { species: 'hare', count: '=hares' },
      { species: 'deer' },
      { species: 'mayfly', traits: ['marked'] },
    ],
  },
};

export const content = contentOf(hunters);

export function sweep(options, from = content, engine?) {
  const plan = planSweep(from, { world: 'wood', length: 10, seeds: 1, ...options });
  return { plan, results: plan.runs.map(createRunner(from, plan, { engine })) };
}
