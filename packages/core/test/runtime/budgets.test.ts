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
  'long texts that are compared': critter(
    { params: { a: 'x'.repeat(50_000), b: 'x'.repeat(50_000) }, vars: { ok: false }, tick: 'ok = a == b' },
    crowd(100),
  ),
  'a tag of many states': critter(
    {
      vars: { ok: false },
      tick: list(20, () => "ok = matches(self, 'far')"),
      initial: 'near',
      states: { near: {}, ...table(300, (i) => [`s${i}`, { tags: ['far'] }]) },
    },
    crowd(50),
  ),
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

    test('points at the patch that made a species costly', () => {
      const patch = pack(
        { 'behaviors/brain.json': { patches: 'game:brain', lateTick: `n = ${list(20, () => 'sin(n)').join(' + ')}` } },
        'mod',
        { requires: { game: '*' } },
      );
      const world = createWorld(contentOf([game, patch], { limits }), 'here', { engine });
      const packs = new Set();
      world.on('fault', (fault) => packs.add(fault.pack));
      list(1000, () => world.spawn({ species: 'critter' }));
      world.step();
      expect([...packs]).toEqual(['mod']);
    });

    test('points at a patch whose loops are costly, beside a list of the game that is priced higher', () => {
      const base = pack(critter({ vars: { n: 0 }, lateTick: 'n = sin(n) + cos(n) + sin(n)' }, crowd(60)), 'game');
      const loops = {
        patches: 'game:brain',
        senses: { all: { of: 'brain' } },
        tick: 'n = sum(all, count(all, it.n > 0))',
      };
      const patch = pack({ 'behaviors/brain.json': loops }, 'mod', { requires: { game: '*' } });
      const world = createWorld(contentOf([base, patch], { limits }), 'here', { engine });
      const packs = new Set();
      world.on('fault', (fault) => packs.add(fault.pack));
      world.step();
      expect([...packs]).toEqual(['mod']);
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

test("the first of another creature's sense costs the same in both engines", () => {
  const behavior = {
    senses: { all: { of: 'brain' } },
    vars: { t: { type: 'creature', of: 'brain' } },
    tick: ['t = first(all)', 't = first(t.all)'],
  };
  expect(expectSameRun(contentOf(critter(behavior, crowd(10))), 'here', 2).map(({ type }) => type)).not.toContain(
    'fault',
  );
});

describe('an event that many regions hear', () => {
  const flip = { initial: 'a', states: { a: { on: { go: 'b' } }, b: { on: { go: 'a' } } } };
  const behavior = { type: 'parallel', tick: "send(self, 'go')", states: table(40, (i) => [`r${i}`, flip]) };

  test('is paid for once, and not by each creature that goes the same way', () => {
    const world = createWorld(contentOf(critter(behavior, crowd(1000))), 'here');
    world.step(3);
    expect(frozen(world, 'critter')).toBe(0);
  });

  test('stops a creature that could not pay for working it out, in both engines', () => {
    const events = expectSameRun(contentOf(critter(behavior, crowd(3)), { limits }), 'here', 2);
    expect(events.filter(({ message }) => message?.includes('"workPerStep"'))).toHaveLength(3);
  });
});

test('a small budget also bounds the ways through a chart that no cache holds', () => {
  const coin = (target) => ({ tick: { guard: 'chance(0.3)', target } });
  const states = table(14, (i) => [`r${i}`, { initial: 'a', states: { a: coin('b'), b: coin('a') } }]);
  const { world, of } = start(critter({ type: 'parallel', states }, crowd(400)), { limits });
  world.step();
  expect(of('fault')[0].message).toContain('"workPerStep"');
});

describe('a reload that adds a costly starting value', () => {
  const near = { senses: { all: {} } };
  const edited = (initial) => critter({ ...near, vars: { n: { type: 'number', initial } } }, { spawn: [] });

  test('gives each creature as much work as its spawn had', () => {
    const world = createWorld(contentOf(critter(near, { spawn: [] }), { limits }), 'here');
    list(900, () => world.spawn({ species: 'critter' }));
    world.reload(contentOf(edited('=count(all)'), { limits }));
    expect(world.creatures().map(({ vars }) => vars.n)).toEqual(list(900, () => 899));
  });

  test('is refused as a whole if all of them take too long, and the world goes on', () => {
    const world = createWorld(contentOf(critter(near, crowd(9000))), 'here');
    const before = world.hash();
    // Each pays for the sines of all the others, though the first ends its search.
    const costly = contentOf(edited(`=any(all, true || ${sines.replaceAll('(n', '(1')} > 0) ? 1 : 0`));
    expect(() => world.reload(costly)).toThrow(/"workPerStep".*"test:critter"/);
    expect(world.hash()).toBe(before);
  });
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

test('a crowd that makes a world too costly is put down to the mod that added it', () => {
  const more = { patches: 'game:here', spawn: { $add: [{ species: 'critter', count: 50_000 }] } };
  const packs = [pack(critter({}), 'game'), pack({ 'worlds/here.json': more }, 'mod', { requires: { game: '*' } })];
  expect(() => createWorld(contentOf(packs, { limits }), 'here')).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining({ code: 'limit', pack: 'mod' })] }),
  );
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

  const pest = (behavior) => ({
    'behaviors/pest.json': { id: 'pest', ...behavior },
    'species/pest.json': { id: 'pest', behavior: 'pest' },
  });
  const infested = {
    spawn: [
      { species: 'critter', count: 20 },
      { species: 'pest', count: 20 },
    ],
  };
  const flood = {
    senses: { hosts: { of: 'critter' } },
    tick: { each: 'hosts', actions: list(9, () => "send(it, 'buzz')") },
  };
  const hoard = { vars: table(9, (i) => [`t${i}`, '']), tick: list(9, (i) => `t${i} = '${'x'.repeat(900)}'`) };

  test('put waiting events down to their senders', () => {
    const { world, of } = start(critter({ tick: "send(self, 'hi')" }, infested, pest(flood)), options);
    world.step(2);
    expect(new Set(of('fault').map(({ species }) => species))).toEqual(new Set(['test:pest']));
    expect(of('fault')[0].message).toContain('"test:pest" sends most events');
  });

  test.each([
    ['events', flood],
    ['texts', hoard],
  ])('let a world that is full of %s be loaded, though others have gone past the limit', (_, behavior) => {
    const content = contentOf(critter({}, infested, pest(behavior)), { limits: options.limits });
    const world = createWorld(content, 'here', { engine });
    world.step();
    list(50, () => world.spawn({ species: 'critter' }));
    expect(simulationOf(world).memory.bytes).toBeGreaterThan(options.limits.worldBytes);
    const loaded = loadWorld(content, world.save());
    expect([loaded.world.hash(), loaded.changes]).toEqual([world.hash(), []]);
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
