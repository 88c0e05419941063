import { describe, expect, test } from 'vitest';
import { checkPacks, createWorld } from '@ethogram/core';
import { contentOf, farm, mod, pack } from '../../../../test/support/packs.ts';

const FILES = {
  grazer: 'behaviors/p.json',
  goat: 'species/p.json',
  shy: 'traits/p.json',
  field: 'worlds/p.json',
  calm: 'scenarios/p.json',
  twins: 'behaviors/p.json',
  hills: 'worlds/p.json',
};
const base = farm({
  'behaviors/twins.json': { id: 'twins', type: 'parallel', states: { left: {} } },
  'traits/shy.json': { id: 'shy', params: { sight: 2 } },
  'traits/fit.json': { id: 'fit' },
  'worlds/hills.json': { id: 'hills', space: { type: 'tiles', size: [4, 4], terrains: { grass: {} } } },
  'scenarios/calm.json': { id: 'calm', world: 'field', for: 1, expect: [{ who: 'a', is: 'resting' }] },
});
const patch = (id, target, keys, requires) => mod(id, { [FILES[target]]: { patches: target, ...keys } }, requires);
const conflictsOf = (...mods) => checkPacks([base, ...mods]).diagnostics.filter(({ code }) => code === 'conflict');
const grazing = (keys) => ({ states: { grazing: keys } });
const ticks = (tick) => grazing({ tick });
const at = (tick) => ({ script: { $add: { tick, to: 'a', set: { hunger: tick / 10 } } } });

test('a state that one mod deletes and another edits comes back with a warning', () => {
  const deleter = patch('deleter', 'grazer', { states: { resting: { tick: null }, grazing: null } });
  const editor = patch('editor', 'grazer', grazing({ entry: "emit('munch')" }));
  expect(contentOf(base, deleter, editor).warnings).toMatchObject([
    {
      code: 'conflict',
      pack: 'editor',
      line: 4,
      message: expect.stringMatching(/"deleter" deletes this part of behavior "farm:grazer".*comes back with only/),
    },
  ]);
  expect(contentOf(base, editor, deleter).warnings).toMatchObject([
    {
      code: 'conflict',
      pack: 'deleter',
      message: expect.stringMatching(/^"deleter" deletes this part.*"editor" loses/),
    },
  ]);
});

test.each([
  ['goat', { params: { speed: 3 } }, { params: { speed: { $times: 2 } } }],
  ['goat', { params: { speed: { $plus: 1 } } }, { params: { speed: { default: { $times: 2 } } } }],
  ['goat', { params: { likes: { hay: 3 } } }, { params: { likes: { default: { hay: null } } } }],
  ['goat', { params: null }, { params: { sight: 1 } }],
  ['goat', { tags: ['wild'] }, { tags: { $add: 'woolly' } }],
  ['goat', { tags: { $remove: 'prey' } }, { tags: { $add: 'prey' } }],
  ['goat', { traits: { $add: 'shy' } }, { traits: { $add: 'fit' } }],
  ['shy', { params: { sight: 1 } }, { params: { sight: 3 } }],
  ['grazer', { tick: { $add: 'hunger = 0' } }, { tick: { $add: 'hunger = 1' } }],
  ['grazer', ticks({ $before: { full: 'hunger = 0' } }), ticks({ $before: { full: 'hunger = 1' } })],
  ['grazer', ticks({ $remove: 'full' }), ticks({ $change: { full: { guard: 'true' } } })],
  ['grazer', ticks({ $remove: 'full' }), ticks({ $after: { full: 'hunger = 1' } })],
  ['grazer', grazing({ on: { threat: 'grazing' } }), grazing({ on: { threat: { guard: 'hunger < 1' } } })],
  ['grazer', grazing({ after: { '1s': 'resting' } }), grazing({ after: { 1000: 'grazing' } })],
  ['twins', { states: { right: {} } }, { states: { middle: {} } }],
  ['field', { spawn: { $add: { species: 'goat' } } }, { spawn: { $add: { species: 'goat', count: 2 } } }],
  ['field', at(2), { script: { $add: { tick: 2, to: 'a', set: { hunger: 1 } } } }],
  ['hills', { space: { terrains: { rock: {} } } }, { space: { terrains: { snow: {} } } }],
  ['hills', { space: { type: 'plane', size: [9, 9] } }, { space: { wrap: true } }],
  ['calm', { spawn: { $change: { first: { count: 2 } } } }, { spawn: { $change: { first: { count: 3 } } } }],
  ['goat', { tags: { $add: 'shy', $remove: 'shy' } }, { tags: { $remove: 'shy', $add: 'shy' } }],
])('patches of %s conflict in either order: %j and %j', (target, one, other) => {
  const [a, b] = [patch('a', target, one), patch('b', target, other)];
  expect(conflictsOf(a, b)).toMatchObject([{ pack: 'b', message: expect.stringContaining('"a"') }]);
  expect(conflictsOf(b, a)).toMatchObject([{ pack: 'a', message: expect.stringContaining('"b"') }]);
  expect(conflictsOf(a, patch('b', target, other, { a: '*' }))).toEqual([]);
});

test.each([
  ['goat', { params: { speed: 3 } }, { params: { speed: { default: 3 } } }],
  ['goat', { params: { speed: 3 } }, { params: { speed: { max: 5 } } }],
  ['goat', { params: { speed: { $plus: 1 } } }, { params: { speed: { $plus: 2 } } }],
  ['goat', { params: { likes: { hay: 3 } } }, { params: { likes: { moss: 1 } } }],
  ['goat', { traits: { $add: 'shy' } }, { traits: { $add: ['shy'] } }],
  ['grazer', { states: { asleep: {} }, vars: { sleep: 0 } }, { states: { ill: {} }, vars: { fever: 0 } }],
  ['grazer', grazing({ on: { threat: null } }), grazing({ on: { threat: null } })],
  ['grazer', ticks({ $before: { full: 'hunger = 0' } }), ticks({ $after: { full: 'hunger = 1' }, $add: 'hunger = 0' })],
  ['grazer', ticks({ $change: { full: { guard: 'true' } } }), ticks({ $change: { full: { actions: 'hunger = 0' } } })],
  ['grazer', ticks({ $change: { full: null } }), ticks({ $remove: 'full' })],
  ['twins', { states: { left: { tags: 'a' } } }, { states: { right: {} } }],
  ['field', at(2), at(3)],
  ['hills', { space: { type: 'tiles', size: [9, 9] } }, { space: { wrap: true } }],
])('patches of %s get along: %j and %j', (target, one, other) => {
  const [a, b] = [patch('a', target, one), patch('b', target, other)];
  expect([...contentOf(base, a, b).warnings, ...contentOf(base, b, a).warnings]).toEqual([]);
});

test('a conflict is found past a mod that stands between the two, and names each rival', () => {
  const speed = (id, value, requires) => patch(id, 'goat', { params: { speed: value } }, requires);
  const doubled = [speed('a', { $times: 2 }), speed('b', { $times: 0.5 }), speed('c', { $times: 1.5 })];
  expect(conflictsOf(...doubled, speed('d', 1, { c: '*' }))).toMatchObject([
    { pack: 'd', message: expect.stringMatching(/"b" loses.*also at odds with "a"\./) },
  ]);
});

test('many mods on one list get one warning each, not one for each pair', () => {
  const mods = Array.from({ length: 60 }, (_, i) => patch(`m${i}`, 'grazer', { tick: { $add: `hunger = ${i}` } }));
  expect(conflictsOf(...mods)).toHaveLength(59);
});

describe('a bare id that a later pack takes over', () => {
  const own = (path, file) => mod('zoo', { [path]: file });

  test.each([
    ['species', own('species/x.json', { id: 'goat', extends: 'goat' }), 'goat'],
    ['behavior', own('behaviors/x.json', { id: 'grazer' }), 'grazer'],
    ['trait', own('traits/x.json', { id: 'shy' }), 'shy'],
    ['world', own('worlds/x.json', { id: 'field' }), 'field'],
    ['scenario', own('scenarios/x.json', { id: 'calm', extends: 'calm' }), 'calm'],
    ['trait', own('traits/x.json', { id: 'goat' }), 'goat'],
  ])('is warned of for a %s', (kind, zoo, name) => {
    expect(contentOf(base, zoo).warnings).toMatchObject([
      { code: 'shadowed-id', pack: 'zoo', message: expect.stringMatching(`${kind} "zoo:${name}".*"farm:${name}"`) },
    ]);
  });

  test('still goes to the later pack, while the full id stays', () => {
    const world = createWorld(contentOf(base, own('traits/x.json', { id: 'goat' })), 'farm:field');
    expect([world.creatures('goat').length, world.creatures('farm:goat').length]).toEqual([0, 1]);
  });

  test('is a conflict between packs that know nothing of each other', () => {
    const wolves = (id) => pack(id, { 'behaviors/wolf.json': { id: 'wolf' } });
    expect(contentOf(wolves('a'), wolves('b')).warnings).toMatchObject([{ code: 'conflict', pack: 'b' }]);
  });

  test('is no matter within a pack, or between a world and a species', () => {
    const zoo = mod('zoo', {
      'behaviors/x.json': { id: 'ibex' },
      'species/x.json': { id: 'ibex', behavior: 'ibex' },
      'worlds/x.json': { id: 'goat' },
    });
    expect(contentOf(base, zoo).warnings).toEqual([]);
  });
});
