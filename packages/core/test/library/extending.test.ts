// A value type, a word and a space, each defined in one file of ./toys, with no change to any layer.
import { createWorld, formatDiagnostic, loadWorld } from '@ethogram/core';
import { explain } from '@ethogram/tools/debug';
import { describe, expect, test } from 'vitest';
import { critter, engines, pack } from '../../../../test/support/harness.ts';
import { checkPacksWith } from '../../src/api/content.ts';
import { standardLibrary } from '../../src/library/standard.ts';
import { blend } from './toys/blend.ts';
import { color } from './toys/color.ts';
import { grade } from './toys/grade.ts';
import { track } from './toys/track.ts';

const library = {
  ...standardLibrary,
  types: [...standardLibrary.types, color, grade],
  subjects: [...standardLibrary.subjects, { title: 'Colors', words: [blend] }],
  spaces: [...standardLibrary.spaces, track],
};

/** It runs 3 a step, and its coat goes half way to blue with each step of its second lap and later. */
const runner = {
  params: { blue: { type: 'color', default: [0, 0, 80] } },
  vars: { coat: { type: 'color', initial: [80, 0, 0] }, isBlue: false, company: 0 },
  events: { dye: { with: 'color' } },
  senses: { near: { within: 2 } },
  tick: [
    'run(3)',
    { guard: 'laps() > 0', actions: 'coat = blend(coat, blue)' },
    'isBlue = coat == blue',
    'company = count(near)',
  ],
  on: { dye: { actions: 'coat = event.with' } },
};
const stadium = {
  space: { type: 'track', length: 10 },
  spawn: [
    { species: 'critter', name: 'a' },
    { species: 'post', at: [1, 0] },
  ],
};
const post = { 'behaviors/still.json': { id: 'still' }, 'species/post.json': { id: 'post', behavior: 'still' } };

const check = (behavior, world) =>
  checkPacksWith(library, [pack(critter({ ...runner, ...behavior }, { ...stadium, ...world }, post))]);

function race(engine) {
  const { content, diagnostics } = check();
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return createWorld(content, 'here', { engine });
}

test.each([
  [
    { vars: { ...runner.vars, coat: { type: 'color', initial: [1, 2] } } },
    {},
    'must be a color, not [1,2]. Write it as [red,',
  ],
  [{ vars: { ...runner.vars, hat: { type: 'colr' } } }, {}, 'Did you mean "color"?'],
  [{ entry: 'coat = 1' }, {}, 'must be a color, not a number.'],
  [{ entry: 'coat = blend(coat, 1)' }, {}, '"b" of blend() must be a color, not a number.'],
  [{}, { space: { type: 'track', length: 0 } }, '"length" must be at least 1, not 0.'],
  [{}, { space: { type: 'track', lenght: 5 } }, 'Did you mean "length"?'],
  [{}, { spawn: [{ species: 'critter', at: [10, 0] }] }, 'The track ends at 10.'],
  [{}, { space: { type: 'none' } }, 'uses run(), which needs the space "track"'],
])('a mistake with them is named: %#', (behavior, world, message) => {
  expect(check(behavior, world).diagnostics.map((diagnostic) => diagnostic.message)).toEqual([
    expect.stringContaining(message),
  ]);
});

describe.each(engines)('on the %s engine', (engine) => {
  test('they run', () => {
    const world = race(engine);
    const a = world.get('a');
    world.step(3);
    // At 9, the post at 1 is two away, the short way round.
    expect([a.x, a.vars]).toEqual([9, { coat: [80, 0, 0], isBlue: false, company: 1 }]);
    world.step(2);
    expect([a.x, a.vars]).toEqual([5, { coat: [20, 0, 60], isBlue: false, company: 0 }]);
    a.send('dye', { with: [0, 0, 80] });
    world.step();
    expect(a.vars.isBlue).toBe(true);
  });

  test('a type that is stored as one number keeps its parameters and its range', () => {
    const params = { ...runner.params, worst: { type: 'grade', default: 'C' } };
    const vars = { ...runner.vars, free: { type: 'grade' }, held: { type: 'grade', max: 1 } };
    const world = createWorld(check({ params, vars, lateTick: ['free = worst', 'held = worst'] }).content, 'here', {
      engine,
    });
    world.step();
    expect(world.get('a').vars).toMatchObject({ free: 'C', held: 'B' });
  });

  test.each(engines)('they survive a save that the %s engine loads', (other) => {
    const world = race(engine);
    world.step(4);
    world.setParam('critter', 'blue', [0, 0, 40]);
    world.get('a').send('dye', { with: [8, 8, 8] });
    const { world: loaded, changes } = loadWorld(world.content, JSON.stringify(world.save()), { engine: other });
    expect([changes, loaded.get('a').vars.coat]).toEqual([[], [40, 0, 40]]);
    for (const each of [world, loaded]) each.step();
    expect(loaded.get('a').vars.coat).toEqual([4, 4, 24]);
    expect(loaded.hash()).toBe(world.hash());
  });
});

test('the debugger shows their values', () => {
  const world = race('compiled');
  world.step(3);
  expect(explain(world, 'a').actions.map(({ shown }) => shown)).toContain('coat = blend(coat, blue) [40, 0, 40]');
});
