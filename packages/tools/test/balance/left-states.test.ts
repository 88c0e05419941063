import { createWorld } from '@ethogram/core';
import { runScenario } from '@ethogram/tools/balance';
import { explain } from '@ethogram/tools/debug';
import { describe, expect, it } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';

// The schedule sends it to work on step 2. It runs after the events of a step, so it undoes "fire" at once.
const worker = {
  on: { fire: '.panicking' },
  tick: [{ guard: 'time >= 2', target: '.working' }],
  initial: 'sleeping',
  states: { sleeping: {}, working: {}, panicking: { after: { '2s': 'shaken' } }, shaken: {} },
};
const spawn = ['a', 'b'].map((name) => ({ species: 'critter', name }));
const script = [{ tick: 4, to: 'b', event: 'fire' }];
const UNDONE = 'It enters panicking, but "→ working" takes it out in the same step.';

function told(expectation: object, behavior: object = worker): string[] {
  const scenario = { id: 's', world: 'here', for: 8, expect: [expectation] };
  const content = contentOf(critter(behavior, { spawn, script }, { 'scenarios/s.json': scenario }));
  return runScenario(content, 's').expectations[0].failure.why.map(({ text }) => text);
}

function explained(tick: number, state: string, behavior: object = worker) {
  const world = createWorld(contentOf(critter(behavior, { spawn, script })), 'here');
  world.step(tick - 1);
  return explain(world, 'b', { state });
}

describe('a failed scenario', () => {
  const visit = [
    'On step 4, b goes from working through panicking and back to working.',
    '"on fire → panicking" fires.',
    '"→ working" fires, as time 4 >= 2.',
    UNDONE,
  ];

  it.each([
    { who: 'b', from: 4, when: 'always' },
    { who: 'b', from: 6, when: 'always' },
    { who: 'b', from: 6 },
    { who: 'critter', at: 6 },
  ])('names the step and the rule that undid an event, and no closest step: %j', (expectation) => {
    expect(told({ is: 'panicking', ...expectation })).toEqual(visit);
  });

  it('does so for a state on the way', () => {
    expect(told({ who: 'critter', is: 'shaken' })).toEqual([
      ...visit,
      'To get to shaken, it must first be in panicking.',
    ]);
  });

  it('does not wait for an event whose state lasted for a while', () => {
    expect(told({ who: 'b', is: 'panicking', at: 8 }, { ...worker, tick: [] })).toEqual([
      'On step 6, b goes from panicking to shaken.',
      '"after 2s → shaken" fires.',
    ]);
  });

  it('still names a guard that blocks the way back', () => {
    const tick = [{ guard: 'time > 20', target: '.sleeping' }, ...worker.tick];
    expect(told({ who: 'a', is: 'sleeping', at: 6 }, { ...worker, tick })).toEqual([
      'On step 2, a goes from sleeping to working.',
      '"→ working" fires, as time 2 >= 2.',
      'a came closest on step 6: "→ sleeping" is blocked by time 6 > 20.',
    ]);
  });

  it('says where a creature is when the expectation begins, and that its event never came', () => {
    expect(told({ who: 'a', is: 'panicking', from: 6, when: 'always' })).toEqual([
      'On step 6, a is in working, and has not yet been in panicking.',
      expect.stringContaining('It waits for the event "fire".'),
    ]);
  });

  it('names the rule that left the first state at the start', () => {
    const restless = { ...worker, states: { ...worker.states, sleeping: { always: 'working' } } };
    expect(told({ who: 'a', is: 'sleeping', from: 2, when: 'always' }, restless)).toEqual([
      'a starts in working.',
      'It enters sleeping, but "always → working" takes it out in the same step.',
    ]);
  });
});

describe('"why not"', () => {
  it('names the rule that undid the state, after the one that entered it', () => {
    const { answer, rules } = explained(4, 'panicking').whyNot;
    expect([answer, ...rules.map(({ name }) => name)]).toEqual([UNDONE, 'on fire → panicking', '→ working']);
  });

  it('names the rule of the right region, when one event leaves two states', () => {
    const region = (next: string) => ({ initial: 'calm', states: { calm: { on: { fire: next } }, [next]: {} } });
    const body = { type: 'parallel', states: { legs: region('running'), voice: region('shouting') } };
    expect(explained(4, 'voice.calm', body).whyNot.answer).toBe(
      '"on fire → voice.shouting" takes it out of voice.calm in this step.',
    );
  });
});
