import { Breakpoints } from '@ethogram/tools/debug';
import { expect, it } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';
import { grazer, worldOf } from './goat.ts';

function hitsIn(world, breakpoints, steps) {
  return Array.from({ length: steps }).flatMap(() => {
    world.step();
    return breakpoints.check().map(({ tick, text }) => `${tick}: ${text}`);
  });
}

it.each([
  [{ on: 'enter', state: 'grazing' }, ['5: a entered grazing']],
  [{ on: 'enter', state: 'fleeing', species: 'brain' }, ['12: a entered fleeing', '13: a entered fleeing']],
  [{ on: 'leave', state: 'resting', species: 'critter' }, ['5: a left resting', '12: a left resting']],
  [{ on: 'transition', transition: 'grazing/tick:/resting/1' }, ['10: a went from grazing to resting']],
  [{ on: 'event', event: 'threat' }, ['12: a heard threat', '13: a heard threat']],
  [{ on: 'event', event: 'bolted', creature: 2 }, []],
  [{ on: 'expression', expression: 'hunger > 0.3' }, ['3: a now has hunger > 0.3', '13: a now has hunger > 0.3']],
])('%j hits on the right steps', (breakpoint, expected) => {
  const script = [12, 13].map((tick) => ({ tick, to: 'a', event: 'threat' }));
  const world = worldOf(grazer(), { script });
  expect(hitsIn(world, new Breakpoints(world, [breakpoint]), 14)).toEqual(expected);
});

it('stops for one creature only, and for a fault', () => {
  const spawn = [{ species: 'critter', count: 3 }];
  const world = worldOf(grazer({ lateTick: 'luck = 1 / (time - 7)' }), { spawn });
  const list = [
    { on: 'transition', creature: 2 },
    { on: 'fault', creature: 3 },
  ];
  expect(hitsIn(world, new Breakpoints(world, list), 8)).toEqual([
    '5: critter 2 went from resting to grazing',
    expect.stringMatching(/^7: critter 3 faulted: A division by zero/),
  ]);
});

it('outlasts an edit that adds rules and renames its state', () => {
  const world = worldOf();
  const breakpoints = new Breakpoints(world, [
    { on: 'enter', state: 'grazing' },
    { on: 'transition', transition: 'resting/tick:/grazing/1' },
  ]);
  const { states, ...rest } = JSON.parse(JSON.stringify(grazer()).replaceAll('grazing', 'eating'));
  const renames = { states: { grazing: 'eating' } };
  world.reload(contentOf(critter({ ...rest, renames, states: { dozing: { on: { wake: 'resting' } }, ...states } })));
  expect(hitsIn(world, breakpoints, 6)).toEqual(['5: a entered eating', '5: a went from resting to eating']);
});

it('says why a breakpoint cannot hit, and looking changes nothing', () => {
  const [world, left] = [worldOf(), worldOf()];
  const breakpoints = new Breakpoints(world, [
    { on: 'enter', state: 'grazin' },
    { on: 'expression', expression: 'hunger' },
    { on: 'expression', expression: 'chance(0.5)' },
    { on: 'fault', species: 'yeti' },
    { on: 'expression', expression: '1 / (hunger - hunger) > 0' },
  ]);
  expect(breakpoints.problems).toEqual([
    expect.stringContaining('Did you mean "grazing"?'),
    'The expression must be true or false.',
    expect.stringContaining('chance'),
    expect.stringContaining('yeti'),
    undefined,
  ]);
  expect(hitsIn(world, breakpoints, 9)).toEqual([]);
  left.step(9);
  expect(world.hash()).toBe(left.hash());
});

it('knows which events can come, and still stops for one that a game makes up', () => {
  const world = worldOf(grazer({ lateTick: "send(self, 'itch')" }), { script: [{ tick: 9, to: 'a', event: 'rain' }] });
  const on = (event, species) => ({ on: 'event', event, species });
  const known = ['threat', 'bolted', 'itch', 'rain'].map((event) => on(event, 'critter'));
  expect(new Breakpoints(world, known).problems.filter(Boolean)).toEqual([]);
  const breakpoints = new Breakpoints(world, [on('thraet'), on('whistle', 'critter')]);
  expect(breakpoints.problems).toEqual([
    'Nothing sends or emits "thraet". Did you mean "threat"?',
    'Nothing sends "whistle" to "brain", and it emits no such event.',
  ]);
  world.get('a').send('whistle');
  expect(hitsIn(world, breakpoints, 1)).toEqual(['1: a heard whistle']);
});
