import { readFileSync } from 'node:fs';
import { createWorld, loadWorld } from '@ethogram/core';
import { loadContent } from '@ethogram/core/node';
import { describe, expect, it } from 'vitest';
import { contentOf, critter, engines, pack, start } from '../../../../../test/support/harness.ts';

const again = (world, content = world.content, options = {}) =>
  loadWorld(content, JSON.stringify(world.save()), options);
const napper = {
  params: { nap: 5 },
  vars: { dreams: 0 },
  initial: 'asleep',
  states: { asleep: { tick: 'dreams += 1', after: { nap: 'awake' } }, awake: {} },
};

describe.each(engines)('a save on the %s engine', (engine) => {
  it('fires a 5 s timer saved after 2 s, 3 s after loading', () => {
    const { world } = start(critter(napper), { engine });
    world.step(2);
    const loaded = again(world, world.content, { engine }).world;
    loaded.step(2);
    expect(loaded.get('a').states).toEqual(['asleep']);
    loaded.step();
    expect(loaded.get('a').states).toEqual(['awake']);
  });

  it('keeps what history remembers, and the events that wait', () => {
    const work = {
      on: { pause: 'rest' },
      initial: 'one',
      states: { one: { on: { next: 'two' } }, two: {}, back: { type: 'history' } },
    };
    const { world, a } = start(critter({ initial: 'work', states: { work, rest: { on: { resume: 'work.back' } } } }), {
      engine,
    });
    a.send('next');
    a.send('pause');
    world.step();
    a.send('resume');
    const loaded = again(world, world.content, { engine }).world;
    loaded.step();
    expect(loaded.get('a').states).toEqual(['work.two']);
  });

  it('keeps a frozen creature frozen, until a reload wakes it', () => {
    const behavior = (by) => critter({ vars: { x: 1 }, tick: `x = x / ${by}` });
    const { world } = start(behavior('0'), { engine });
    world.step();
    const loaded = again(world, world.content, { engine }).world;
    expect([loaded.hash(), loaded.get('a').fault.code]).toEqual([world.hash(), 'not-finite']);
    loaded.reload(contentOf(behavior('2')));
    loaded.step();
    expect(loaded.get('a').toJSON()).toEqual({
      id: 1,
      name: 'a',
      species: 'test:critter',
      states: [],
      vars: { x: 0.5 },
    });
  });
});

it.each([
  ['meadow', 1500, 1000],
  ['ocean', 200, 150],
  ['tundra', 300, 150],
])('gives %s the same trace when saved and loaded on every step', async (id, before, steps) => {
  const content = await loadContent('content');
  const [unbroken, broken] = [[], []];
  const whole = createWorld(content, id);
  whole.step(before);
  let world = again(whole).world;
  whole.on('*', (event) => unbroken.push(event));
  whole.step(steps);
  for (let i = 0; i < steps; i++) {
    const loaded = again(world, content, { listener: (event) => broken.push(event) });
    expect(loaded.changes).toEqual([]);
    world = loaded.world;
    world.step();
  }
  expect(unbroken.length).toBeGreaterThan(0);
  expect(broken).toEqual(unbroken);
  expect(world.hash()).toBe(whole.hash());
});

describe('content that has changed since', () => {
  function after(steps, files) {
    const { world } = start(critter(napper));
    world.step(steps);
    return again(world, contentOf(files));
  }

  it('follows declared renames of a state, a variable and a species, and keeps the timer', () => {
    const behavior = {
      params: { nap: 5 },
      vars: { visions: 0 },
      renames: { states: { asleep: 'dozing' }, vars: { dreams: 'visions' } },
      initial: 'awake',
      states: { dozing: { after: { nap: 'awake' } }, awake: {} },
    };
    const { world, changes } = after(
      2,
      critter(
        behavior,
        { spawn: [] },
        { 'species/critter.json': { id: 'beast', behavior: 'brain', formerIds: ['critter'] } },
      ),
    );
    expect([changes, world.get('a').toJSON()]).toMatchObject([
      [],
      { species: 'test:beast', states: ['dozing'], vars: { visions: 2 } },
    ]);
    world.step(3);
    expect(world.get('a').states).toEqual(['awake']);
  });

  it('falls back from a removed state, runs the entry there, and says so', () => {
    const { world, changes } = after(
      2,
      critter({
        vars: { dreams: { initial: 0, max: 1 }, woken: false, fresh: '=dreams + 6' },
        initial: 'awake',
        states: { awake: { entry: 'woken = true' } },
      }),
    );
    expect(world.get('a').toJSON()).toMatchObject({ states: ['awake'], vars: { dreams: 1, woken: true, fresh: 7 } });
    expect(changes).toMatchObject([
      { code: 'var-clamped', creatures: [1] },
      { code: 'state-removed', creatures: [1], message: expect.stringMatching(/"asleep".*"awake"/) },
    ]);
  });

  it('counts a new delay from when its state was entered', () => {
    const { world } = after(2, critter({ ...napper, states: { asleep: { after: { '4s': 'awake' } }, awake: {} } }));
    world.step(2);
    expect(world.get('a').changedAt).toBe(4);
  });

  it('reports a removed pack once, and leaves nothing pointing at its creatures', () => {
    const base = pack(critter({ vars: { pal: { type: 'creature' } } }));
    const mod = pack(
      { 'species/imp.json': { id: 'imp', behavior: 'brain' }, 'traits/odd.json': { id: 'odd' } },
      'mod',
      { requires: { test: '*' } },
    );
    const world = createWorld(contentOf([base]), 'here');
    expect(world.reload(contentOf([base, mod]))).toEqual([]);
    world.get('a').set({ pal: world.spawn({ species: 'imp' }) });
    world.spawn({ species: 'critter', traits: ['odd'] });
    const removed = [];
    world.on('remove', ({ creature }) => removed.push(creature));
    const report = [{ code: 'pack-removed', creatures: [2, 3], message: expect.stringContaining('"mod" 1.0.0') }];
    expect(again(world, contentOf([base])).changes).toEqual(report);
    expect(world.reload(contentOf([base]))).toEqual(report);
    expect([removed, world.creatures().map(({ id, vars }) => [id, vars.pal])]).toEqual([
      [2],
      [
        [1, null],
        [3, null],
      ],
    ]);
  });

  it('applies a changed threshold on the next step, to creatures already held', () => {
    const files = (limit) =>
      critter({
        params: { limit },
        vars: { n: 0 },
        tick: 'n += 1',
        initial: 'a',
        states: { a: { tick: [{ guard: 'n > limit && stateTime == n', target: 'b' }] }, b: {} },
      });
    const { world, a, moves } = start(files(100));
    world.step(5);
    world.reload(contentOf(files(2)));
    world.step();
    expect([moves(), a.vars.n]).toEqual([['6: a > b'], 6]);
  });

  it('still fires a delay that came due while its creature was frozen', () => {
    const { world, a } = start(critter({ ...napper, tick: 'dreams = 1 / 0' }));
    world.step(9);
    world.reload(contentOf(critter(napper)));
    world.step();
    expect(a.states).toEqual(['awake']);
  });

  it('leaves the world as it was if a reload cannot be done', () => {
    const { world } = start(critter(napper));
    const [hash, content] = [world.hash(), world.content];
    expect(() => world.reload(contentOf({ 'worlds/else.json': { id: 'else' } }))).toThrow(
      '"test:here" is not in these packs',
    );
    expect([world.hash(), world.content]).toEqual([hash, content]);
  });
});

describe('opening a save', () => {
  const { world } = start(critter(napper));
  const text = JSON.stringify(world.save());

  it.each([
    [text.slice(0, -20), 'cut off'],
    ['', 'empty'],
    ['[]', 'not an Ethogram save'],
    [text.replace('"dreams":0', '"dreams":9'), 'checksum'],
    [text.replace('"format":1', '"format":2'), 'newer'],
  ])('refuses a bad one in words (%#)', (bad, why) => {
    expect(() => loadWorld(world.content, bad)).toThrow(why);
  });

  it('takes one whose keys were sorted and spaced, behind a byte-order mark', () => {
    const sorted = JSON.stringify(
      world.save(),
      (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value),
      2,
    );
    expect(loadWorld(world.content, `\uFEFF${sorted.replaceAll('\n', '\r\n')}`).world.hash()).toBe(world.hash());
  });

  // Every release must pass this with the files as they are.
  it('opens the sample of format 1 whole', async () => {
    const sample = (name) => new URL(`samples/save-1/${name}`, import.meta.url);
    const { world: loaded, changes } = loadWorld(
      await loadContent(sample('pack')),
      readFileSync(sample('save.json'), 'utf8'),
    );
    expect(changes).toEqual([]);
    expect(loaded.save()).toEqual(JSON.parse(readFileSync(sample('save.json'), 'utf8')));
    const herd = loaded.get('first');
    expect(herd.toJSON()).toMatchObject({
      states: ['away'],
      at: [0, 0],
      vars: { pal: 2, lock: 7, mood: 'wild' },
      members: [{ id: 1 }, { id: 2 }],
    });
    loaded.step();
    expect(herd.toJSON()).toMatchObject({ states: ['home.second'], vars: { heard: 4 } });
    loaded.step(3);
    expect([herd.at, loaded.tile([0, 0]).values.worn, loaded.vars.day]).toEqual([[1, 0], 3, 7]);
  });
});
