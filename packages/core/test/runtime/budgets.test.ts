import { ContentError, createWorld, defaultLimits, loadWorld } from '@ethogram/core';
import { describe, expect, test } from 'vitest';
import { simulationOf } from '../../src/api/world.ts';
import { contentOf, critter, engines, pack, start } from '../../../../test/support/harness.ts';
import { expectSameRun } from '../engines/twins.ts';

const list = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const table = (count, make) => Object.fromEntries(list(count, make));
const crowd = (count, world = {}) => ({ spawn: [{ species: 'critter', count }], ...world });
const tiles = (size, more = {}) => ({ space: { type: 'tiles', size: [size, size], terrains: { land: {} }, ...more } });
const ponds = { space: { type: 'plane', size: [500, 500], obstacles: [{ count: 40, radius: [15, 25] }] } };
const sines = list(40, (i) => `sin(n + ${i})`).join(' + ');

const BUDGET = 200_000;
const limits = { workPerStep: BUDGET };
const workOf = (world) => simulationOf(world).budget.total;
const frozen = (world, species) => world.creatures(species).filter(({ fault }) => fault).length;

/** Each is cheap to make, and far too costly to run. */
const costlySteps = {
  'a sense of everyone': critter({ senses: { all: {} }, vars: { n: 0 }, tick: 'n = count(all)' }, crowd(900)),
  'a formula inside each': critter(
    { senses: { all: {} }, vars: { n: 0 }, formulas: { f: sines }, tick: { each: 'all', actions: 'n = f' } },
    crowd(50),
  ),
  events: critter({ tick: list(50, () => "send(self, 'hi')"), on: { hi: {} } }, crowd(200)),
  'long ways over tiles': critter(
    { tick: list(9, (i) => `let a${i} = stepToward(tile(0, 0))`) },
    crowd(200, tiles(90)),
  ),
  'ways round obstacles': critter({ vars: { ok: false }, tick: 'ok = canReach(vec(1, 1))' }, crowd(100, ponds)),
  'moves among obstacles': critter({ tick: list(100, () => 'move(1)') }, crowd(100, ponds)),
  members: critter({ members: { count: 50 }, vars: { n: 0 }, tick: list(300, () => 'n = count(members)') }, crowd(20)),
  spawns: critter({ vars: table(50, (i) => [`v${i}`, 0]), tick: 'spawn(self, { count: 900 })' }, crowd(5)),
};

describe('a step that asks for too much', () => {
  test.each(Object.entries(costlySteps))('by %s names the limit, and ends within three budgets', (_, files) => {
    const { world, of } = start(files, { limits });
    world.step();
    expect(workOf(world)).toBeLessThan(3 * BUDGET);
    expect(of('fault')).not.toEqual([]);
    for (const { code, message } of of('fault'))
      expect([code, message]).toEqual(['limit', expect.stringMatching(/"workPerStep"/)]);
  });

  test.each(Object.entries(costlySteps))('by %s goes alike in both engines', (_, files) => {
    expect(expectSameRun(contentOf(files, { limits }), 'here', 3).map(({ type }) => type)).toContain('fault');
  });

  const game = pack(critter({ vars: { n: 0 }, tick: 'n += 1' }, { spawn: [] }), 'game');
  const mod = pack(
    {
      'behaviors/hog.json': { id: 'hog', vars: { n: 0 }, formulas: { f: sines }, tick: list(5, () => 'n = f') },
      'species/hog.json': { id: 'hog', behavior: 'hog' },
    },
    'mod',
    { requires: { game: '*' } },
  );

  describe.each(engines)('in the %s engine', (engine) => {
    test.each([
      ['hog', 'critter'],
      ['critter', 'hog'],
    ])('falls on the pack that spent most, with %s first', (...order) => {
      const world = createWorld(contentOf([game, mod], { limits }), 'here', { engine });
      const faults = [];
      world.on('fault', (fault) => faults.push(fault));
      for (const species of order) list(300, () => world.spawn({ species }));
      world.step(3);
      expect(world.creatures('critter').map(({ vars }) => vars.n)).toEqual(list(300, () => 3));
      expect(frozen(world, 'hog')).toBeGreaterThan(200);
      expect(new Set(faults.map(({ pack, species }) => `${pack} ${species}`))).toEqual(new Set(['mod mod:hog']));
      expect(faults[0].message).toContain('"mod:hog" spent more than its share');
    });

    test('in a script gives a warning, and the creatures still take their turns', () => {
      const script = list(100, (n) => ({ tick: 1, to: 'critter', set: { mark: n } }));
      const files = critter({ vars: { n: 0, mark: 0 }, tick: 'n += 1' }, crowd(100, { script }));
      const { world, of } = start(files, { limits, engine });
      world.step();
      expect(of('warning').map(({ message }) => message)).toEqual([expect.stringMatching(/script.*"workPerStep"/)]);
      expect(world.creatures().map(({ vars }) => vars.n)).toEqual(list(100, () => 1));
    });
  });
});

test('a step costs the same whether or not the world was saved and loaded before it', () => {
  const behavior = {
    senses: { near: { within: 40 } },
    vars: { n: 0 },
    tick: ['walkTo(vec(9, 9), 5)', 'n = count(near)'],
  };
  const content = contentOf(critter(behavior, crowd(30, ponds)));
  const world = createWorld(content, 'here');
  world.step(4);
  const { world: loaded } = loadWorld(content, world.save());
  for (const each of [world, loaded]) each.step();
  expect(workOf(world)).toBeGreaterThan(30 * 40);
  expect(workOf(loaded)).toBe(workOf(world));
});

test('the released limits on visits keep their victims', () => {
  const files = critter({ senses: { all: {} }, vars: { n: 0 }, tick: 'n = count(all)' }, crowd(10));
  // A turn looks at all ten, and then counts nine.
  const { world, of } = start(files, { limits: { visitsPerStep: 3 * 19 } });
  world.step();
  expect(of('fault').map(({ creature }) => creature)).toEqual([4, 5, 6, 7, 8, 9, 10]);
  expect(of('fault')[0].message).toContain('"visitsPerStep"');
});

describe('createWorld', () => {
  const counted = { senses: { all: {} }, vars: { n: { type: 'number', initial: '=count(all)' } } };
  const territory = { 'species/critter.json': { id: 'critter', behavior: 'brain', territory: { size: [900, 900] } } };
  test.each([
    ['starting values', critter(counted, crowd(900)), /"workPerStep".*"test:critter"/],
    ['territories', critter({}, crowd(50, tiles(90)), territory), /"workPerStep".*"test:critter"/],
    [
      'tile values',
      critter({}, tiles(200, { values: { v: { type: 'number', initial: '=sin(random())' } } })),
      /"workPerStep".*"test:here"/,
    ],
    ['tiles', critter({}, tiles(200, { values: table(9, (i) => [`v${i}`, 0]) })), /"worldBytes".*"test:here"/],
  ])('refuses too many %s, and says whose they are', (_, files, message) => {
    const create = () => createWorld(contentOf(files, { limits: { ...limits, worldBytes: 1e6 } }), 'here');
    expect(create).toThrow(ContentError);
    expect(create).toThrow(message);
  });
});

describe.each(engines)("a world's bytes in the %s engine", (engine) => {
  const options = { engine, limits: { worldBytes: 100_000 } };
  const wide = {
    'behaviors/wide.json': { id: 'wide', vars: table(500, (i) => [`v${i}`, 0]) },
    'species/wide.json': { id: 'wide', behavior: 'wide' },
  };

  test('leave out a species until it is spawned, and then fall on it', () => {
    const { world } = start(critter({}, crowd(100), wide), options);
    expect(simulationOf(world).store.numbers.filter((column) => column.length > 0)).toEqual([]);
    expect(() => world.spawn({ species: 'wide' })).toThrow(/"worldBytes".*"test:wide"/);
    world.spawn({ species: 'critter' });
    expect(world.creatures()).toHaveLength(101);
  });

  test.each([
    ['waiting events', { tick: list(200, () => "send(self, 'hi')") }],
    ['texts', { vars: table(9, (i) => [`t${i}`, '']), tick: list(9, (i) => `t${i} = '${'x'.repeat(900)}'`) }],
  ])('count %s', (_, behavior) => {
    const { world } = start(critter(behavior, crowd(20)), options);
    world.step();
    expect(world.creatures().at(-1).fault.message).toContain('"worldBytes"');
    expect(world.get(1).fault).toBeUndefined();
  });

  test('come back when creatures go', () => {
    const behavior = { vars: { text: 'some' }, tick: ["send(self, 'hi')", 'spawn(self)', 'remove(self)'] };
    const territory = { 'species/critter.json': { id: 'critter', behavior: 'brain', territory: { size: [5, 5] } } };
    const { world } = start(critter(behavior, crowd(20, tiles(10)), territory), { engine });
    const { bytes } = simulationOf(world).memory;
    world.step(50);
    expect(simulationOf(world).memory.bytes).toBe(bytes);
  });

  test('bound the events that wait for listeners, and a warning says so', () => {
    const { world, of } = start(critter({ tick: list(100, () => "emit('hi')") }, crowd(10)), options);
    world.step();
    const heard = of('emit').length;
    expect(heard).toBeLessThan(1000);
    expect(of('warning').map(({ message }) => message)).toEqual([expect.stringContaining('"worldBytes"')]);
    world.step();
    expect(of('emit')).toHaveLength(2 * heard);
  });
});

test('records of params that no creature uses any more are freed', () => {
  const { world } = start(critter({ params: { pace: 1 }, vars: { n: 0 }, tick: 'n += pace' }));
  const kept = world.spawn({ species: 'critter', params: { pace: 0.5 } });
  for (let pace = 2; pace < 2000; pace++) {
    const passing = world.spawn({ species: 'critter', params: { pace } });
    world.step();
    expect(passing.vars.n).toBe(pace);
    passing.remove();
  }
  expect(kept.vars.n).toBe(999);
  expect(simulationOf(world).archetypes.length).toBeLessThan(200);
});

test('a list too long for one function runs alike in both engines, within the default limits', () => {
  const tick = list(60, () => `n = ${list(200, () => 'm').join(' + ')}`);
  const content = contentOf(critter({ vars: { n: 0, m: 1 }, tick }));
  expect(expectSameRun(content, 'here', 2).map(({ type }) => type)).toEqual(['spawn']);
  const world = createWorld(content, 'here');
  world.step();
  expect(world.get('a').vars.n).toBe(200);
  expect(workOf(world)).toBeLessThan(defaultLimits.workPerStep);
});
