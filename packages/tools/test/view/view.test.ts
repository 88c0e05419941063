import { lint } from '@ethogram/tools/authoring';
import { createWorld } from '@ethogram/core';
import { applyInput, contentInfo, creatureInfo, groundInfo, paramInfo, readFrame } from '@ethogram/tools/view';
import { describe, expect, test } from 'vitest';
import { contentOf, critter, pack, start } from '../../../../test/support/harness.ts';

const plane = { space: { type: 'plane', size: [100, 50], obstacles: [{ at: [80, 25], radius: 5 }] } };
const looking = (look) => ({ 'species/critter.json': { id: 'critter', behavior: 'brain', look } });
const sleeper = {
  params: { length: 4, sight: 12 },
  vars: { energy: { initial: 30, min: 20, max: 60 }, eggs: 0, friend: { type: 'creature' } },
  formulas: { half: '0.5', broken: '1 / eggs' },
  senses: { company: { within: 'sight * 2' } },
  initial: 'awake',
  states: { awake: { tick: 'eggs += randomInt(1, 3)', on: { dusk: 'asleep' } }, asleep: {} },
};
const pair = {
  ...plane,
  spawn: [
    { species: 'critter', name: 'a', at: [10, 20] },
    { species: 'critter', name: 'b', at: [30, 40], vars: { friend: 'a', eggs: 2 } },
  ],
};

describe('a frame', () => {
  test('draws each creature as its look says', () => {
    const look = { color: 'red', size: 'length', scale: 'half', bars: { energy: 'gold' }, badges: ['eggs'] };
    const { world } = start(critter(sleeper, pair, looking(look)));
    const frame = readFrame(world);
    expect([[...frame.x], [...frame.y], [...frame.size]]).toEqual([
      [10, 30],
      [20, 40],
      [2, 2],
    ]);
    expect(frame.figures[frame.figure[0]]).toMatchObject({ shape: 'ball', color: 'red', states: ['awake'] });
    expect(frame.notes).toMatchObject([
      { bars: [{ name: 'energy', color: 'gold', share: 0.25 }], badges: [] },
      { badges: [{ name: 'eggs', value: 2 }] },
    ]);
    expect(groundInfo(world)).toMatchObject({ width: 100, height: 50, obstacles: [{ x: 80, y: 25, radius: 5 }] });
  });

  test('changes a look with the state', () => {
    const { world, a } = start(critter(sleeper, pair, looking({ states: { asleep: { hidden: true } } })));
    a.send('dusk');
    world.step();
    const { figures, figure } = readFrame(world);
    expect(Array.from(figure, (index) => figures[index].hidden)).toEqual([true, false]);
  });

  test('changes nothing by looking, even at a formula that would fault', () => {
    const files = critter(sleeper, pair, looking({ scale: 'broken', badges: ['broken'] }));
    const [watched, alone] = [start(files), start(files)];
    for (let i = 0; i < 5; i++) {
      readFrame(watched.world);
      creatureInfo(watched.world, 2);
      watched.world.step();
      alone.world.step();
    }
    expect(watched.world.hash()).toBe(alone.world.hash());
    expect(watched.of('fault')).toEqual([]);
  });

  test('keeps its notes to the selected creature in a crowd', () => {
    const crowd = { ...plane, spawn: [{ species: 'critter', count: 1000 }] };
    const { world } = start(critter(sleeper, crowd, looking({ bars: { energy: 'gold' } })));
    expect(readFrame(world, 700).notes.map(({ index }) => index)).toEqual([699]);
  });

  test('tints tiles and dims the night', () => {
    const space = { type: 'tiles', size: [2, 1], values: { snow: { initial: 2, min: 0, max: 10 } } };
    const look = { tint: { snow: 'white' }, darkness: 'night' };
    const { tints, darkness } = readFrame(start(critter(sleeper, { space, look, vars: { night: true } })).world);
    expect([...tints[0].strength]).toEqual([51, 51]);
    expect(darkness).toBe(1);
  });
});

test("a creature's senses and references come from its declarations", () => {
  const { world } = start(critter(sleeper, pair));
  world.setParam('critter', 'sight', 7);
  expect(creatureInfo(world, 2)).toMatchObject({
    senses: [{ name: 'company', range: 14 }],
    refs: [{ name: 'friend', creature: 1 }],
  });
});

test('a free text with a control is offered the keys of the table that knows it', () => {
  const brain = {
    params: { noise: { default: { walking: 1, running: 3 } }, taste: { default: { grass: 1 } } },
    vars: { gait: { initial: 'walking', control: true } },
  };
  expect(contentInfo(contentOf(critter(brain))).species[0].vars[0].suggestions).toEqual(['walking', 'running']);
});

test('a parameter is changed where the change takes effect, and for the fewest others', () => {
  const base = pack(
    critter(
      { params: { inherited: 1, fromParent: 1, own: 1, patched: 1, fromTrait: 1, fromEntry: 1 } },
      { spawn: [{ species: 'cub' }, { species: 'cub', traits: ['shy'], params: { fromEntry: 6 } }] },
      {
        'species/critter.json': { id: 'critter', behavior: 'brain', params: { fromParent: 2 } },
        'species/cub.json': { id: 'cub', extends: 'critter', params: { own: 3, fromTrait: 3 } },
        'traits/shy.json': { id: 'shy', params: { fromTrait: 5 } },
      },
    ),
  );
  const patch = { 'species/tweak.json': { patches: 'test:cub', params: { patched: { $times: 4 } } } };
  const world = createWorld(contentOf([base, pack(patch, 'mod', { requires: { test: '*' } })]), 'here');
  const described = ({ value, place, inherited }) => [
    value,
    place.pack,
    place.file,
    place.path.join('.'),
    inherited?.file,
  ];
  expect(paramInfo(world, 2).map(described)).toEqual([
    [1, 'test', 'species/cub.json', 'params.inherited', 'behaviors/brain.json'],
    [2, 'test', 'species/cub.json', 'params.fromParent', 'species/critter.json'],
    [3, 'test', 'species/cub.json', 'params.own', undefined],
    [4, 'mod', 'species/tweak.json', 'params.patched', undefined],
    [5, 'test', 'traits/shy.json', 'params.fromTrait', undefined],
    [6, 'test', 'worlds/here.json', 'spawn.1.params.fromEntry', undefined],
  ]);
});

test('inputs survive JSON and do what the calls do', () => {
  const files = critter(sleeper, pair);
  const [played, called] = [start(files), start(files)];
  const inputs = [
    { type: 'send', creature: 1, event: 'dusk' },
    { type: 'set', creature: 1, vars: { energy: 50 } },
    { type: 'place', creature: 1, at: [5, 5] },
    { type: 'spawn', options: { species: 'critter', at: [1, 1] } },
    { type: 'remove', creature: 2 },
    { type: 'setParam', target: 'critter', name: 'sight', value: 3 },
  ];
  for (const input of JSON.parse(JSON.stringify(inputs))) applyInput(played.world, input, contentOf);
  called.a.send('dusk');
  called.a.set({ energy: 50 });
  called.a.place([5, 5]);
  called.world.spawn({ species: 'critter', at: [1, 1] });
  called.world.get(2).remove();
  called.world.setParam('critter', 'sight', 3);
  expect(played.world.hash()).toBe(called.world.hash());
  expect(() => applyInput(played.world, inputs[4], contentOf)).toThrow('Creature 2 is no longer in the world.');
});

test('a misspelt name in a look is a warning with a suggestion', () => {
  const look = { bars: { enrgy: 'gold' }, states: { aslep: { hidden: true } } };
  const found = lint(contentOf(critter(sleeper, { look: { darkness: 'night' } }, looking(look))));
  expect(found.filter(({ code }) => code === 'unknown-in-look').map(({ message }) => message)).toEqual([
    'There is no field "enrgy" for this look to show. Did you mean "energy"?',
    'There is no state "aslep" for this look to show. Did you mean "asleep"?',
    'There is no field "night" for this look to show.',
  ]);
});
