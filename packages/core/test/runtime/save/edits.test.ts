import { createWorld, loadWorld } from '@ethogram/core';
import { describe, expect, it } from 'vitest';
import { contentOf, critter, pack, start } from '../../../../../test/support/harness.ts';

const load = (world, files, options) => loadWorld(contentOf(files, options), JSON.stringify(world.save()));
const codesOf = (changes) => changes.map(({ code }) => code);

/** Loads on the same content, and holds the copy to the original now and after some steps. */
function expectUntouched(world) {
  const { world: loaded, changes } = loadWorld(world.content, JSON.stringify(world.save()));
  expect([changes, loaded.save()]).toEqual([[], world.save()]);
  for (const each of [world, loaded]) each.step(3);
  expect(loaded.hash()).toBe(world.hash());
  return loaded;
}

describe('a waiting event', () => {
  const hurtBy = (field, more = {}) =>
    critter({
      vars: { hurt: 0 },
      events: { hit: { [field]: 'number' } },
      on: { hit: { actions: `hurt += event.${field}` } },
      ...more,
    });
  function hit() {
    const { world, a } = start(hurtBy('damage'));
    a.send('hit', { damage: 3 });
    return world;
  }

  it('is dropped by name once its field is renamed, and its creature runs on', () => {
    const { world, changes } = load(hit(), hurtBy('power'));
    world.step();
    expect(changes).toEqual([
      { code: 'event-removed', creatures: [1], message: expect.stringMatching(/"hit".*"power"/) },
    ]);
    expect([world.get('a').fault, world.get('a').vars.hurt]).toEqual([undefined, 0]);
  });

  it('is dropped if nothing knows it any more, and arrives bare if a handler is left', () => {
    expect(codesOf(load(hit(), critter({ vars: { hurt: 0 } })).changes)).toEqual(['event-removed']);
    const { world, changes } = load(hit(), critter({ vars: { hurt: 0 }, on: { hit: { actions: 'hurt = 1' } } }));
    world.step();
    expect([codesOf(changes), world.get('a').vars.hurt]).toEqual([['event-changed'], 1]);
  });

  it('is dropped if its creature is now in a final state', () => {
    const files = (end) => hurtBy('damage', { initial: 'end', states: { end } });
    const { world, a } = start(files({}));
    a.send('hit', { damage: 3 });
    expect(load(world, files({ type: 'final' })).changes).toMatchObject([{ code: 'event-removed', creatures: [1] }]);
  });

  const shout = (field) => ({
    events: { hit: { [field]: 'number' } },
    senses: { all: {} },
    tick: { each: 'all', actions: `send(it, 'hit', { ${field}: 1 })` },
  });
  const withListener = (field, listener) =>
    critter(
      shout(field),
      { spawn: [{ species: 'other' }, { species: 'critter' }] },
      { 'behaviors/ear.json': { id: 'ear', ...listener }, 'species/other.json': { id: 'other', behavior: 'ear' } },
    );

  it.each([[{}], [{ events: { hit: { damage: 'string', side: 'string' } } }]])(
    'waits on, unreported, if the content sends it to a creature that declares it otherwise (%#)',
    (listener) => {
      const { world } = start(withListener('damage', listener));
      world.step();
      expect(codesOf(load(world, withListener('power', listener)).changes)).toEqual(['event-removed']);
      expectUntouched(world);
    },
  );
});

describe('a species that has a new id', () => {
  const files = (id, formerIds) =>
    critter(
      {
        params: { given: { type: 'species', default: 'critter' }, tuned: { type: 'species', default: 'critter' } },
        vars: { heard: { type: 'species' } },
        events: { tell: { of: 'species' } },
        on: { tell: { actions: 'heard = event.of' } },
      },
      { spawn: [] },
      { 'species/other.json': { id, behavior: 'brain', formerIds } },
    );

  it('is followed in parameters, overrides and waiting events', () => {
    const { world } = start(files('imp'));
    const a = world.spawn({ species: 'critter', params: { given: 'imp' } });
    world.setParam('critter', 'tuned', 'imp');
    a.send('tell', { of: 'imp' });
    expect(world.reload(contentOf(files('elf', ['imp'])))).toEqual([]);
    world.step();
    expect([a.params, a.vars]).toEqual([{ given: 'test:elf', tuned: 'test:elf' }, { heard: 'test:elf' }]);
  });
});

describe('traits and overrides', () => {
  const files = (trait, behavior = { params: { speed: 1 } }) =>
    critter(behavior, { spawn: [] }, { 'traits/big.json': { id: 'big', ...trait } });

  it('takes away a trait that no longer suits the species', () => {
    const { world } = start(files({ declares: { params: { size: 2 } } }));
    const a = world.spawn({ species: 'critter', traits: ['big'] });
    const changes = world.reload(contentOf(files({ declares: { params: { size: 2 } } }, { params: { size: 'tall' } })));
    expect([changes, a.traits]).toMatchObject([[{ code: 'trait-removed', creatures: [1] }], []]);
  });

  it('keeps an override for a trait that only the game gives out, also while nobody has it', () => {
    const { world } = start(files({ declares: { params: { size: 2 } } }));
    const a = world.spawn({ species: 'critter', traits: ['big'] });
    world.setParam('big', 'speed', 5);
    world.setParam('critter', 'size', 7);
    expect(expectUntouched(world).get(1).params).toEqual({ speed: 5, size: 7 });
    a.remove();
    expect(expectUntouched(world).spawn({ species: 'critter', traits: ['big'] }).params).toEqual({ speed: 5, size: 7 });
  });

  it('follows the former id of a trait in an override', () => {
    const { world } = start(files({}));
    const a = world.spawn({ species: 'critter', traits: ['big'] });
    world.setParam('big', 'speed', 5);
    expect([world.reload(contentOf(files({ id: 'huge', formerIds: ['big'] }))), a.params.speed]).toEqual([[], 5]);
  });

  it('keeps creatures with their spawn entry when the list is shifted, and lets an edit of it reach them', () => {
    const listing = (...speeds) =>
      critter({ params: { speed: 0 } }, { spawn: speeds.map((speed) => ({ species: 'critter', params: { speed } })) });
    const { world } = start(listing(1, 2));
    const speeds = () => world.creatures().map(({ params }) => params.speed);
    expect([world.reload(contentOf(listing(9, 1, 2))), speeds()]).toEqual([[], [1, 2]]);
    expect([world.reload(contentOf(listing(9, 2, 2))), speeds()]).toEqual([[], [2, 2]]);
  });
});

describe('variables', () => {
  it('says so when a rename leads to a variable that has a value of its own', () => {
    const { world } = start(critter({ vars: { health: 1, hp: 2 } }));
    const { world: loaded, changes } = load(
      world,
      critter({ vars: { health: 0 }, renames: { vars: { hp: 'health' } } }),
    );
    expect([codesOf(changes), loaded.get('a').vars]).toEqual([['var-removed'], { health: 1 }]);
  });

  it('starts a new reference as the creature that it names', () => {
    const { world, a } = start(critter({}));
    world.reload(contentOf(critter({ vars: { leader: { type: 'creature', initial: 'a' } } })));
    expect(a.vars).toEqual({ leader: 1 });
  });

  it('does not take a number for a creature that left long ago', () => {
    const { world } = start(critter({ vars: { pal: 2 } }));
    world.spawn({ species: 'critter' }).remove();
    expect(codesOf(load(world, critter({ vars: { pal: { type: 'creature' } } })).changes)).toEqual(['var-reset']);
  });

  it('drops references to members with the members, and resets one to a member of another kind', () => {
    const files = (members, of = 'brain') =>
      critter(
        {
          members,
          vars: { pet: { type: 'member', of } },
          entry: members && of === 'brain' ? 'pet = first(members)' : [],
        },
        {},
        { 'behaviors/flock.json': { id: 'flock', members: { count: 1 } } },
      );
    const { world, a } = start(files({ count: 1 }));
    expect(a.vars.pet).toBe(1);
    expect(codesOf(load(world, files({ count: 1 }, 'flock')).changes)).toEqual(['var-reset']);
    const { world: loaded, changes } = load(world, files(undefined, 'flock'));
    expect([codesOf(changes), loaded.get('a').vars.pet]).toEqual([['members-removed'], null]);
  });
});

describe('states', () => {
  const regions = (left, right) => ({
    left: { initial: left, states: { [left]: {} } },
    right: { initial: right, states: { [right]: {} } },
  });

  it('names each state that is gone, and runs no exit', () => {
    const { world, emitted } = start(
      critter({ type: 'parallel', states: { left: { exit: "emit('left')" }, right: {}, stay: {} } }),
    );
    const changes = world.reload(contentOf(critter({ type: 'parallel', states: { stay: {} } })));
    expect(changes.map(({ message }) => /state "(\w+)"/.exec(message)[1])).toEqual(['left', 'right']);
    expect(emitted()).toEqual([]);
  });

  it('forgets regions that can no longer be resumed together', () => {
    const files = (shape) =>
      critter({
        initial: 'work',
        states: {
          work: { ...shape, on: { pause: 'rest' }, states: { ...regions('a', 'b'), back: { type: 'history' } } },
          rest: { on: { resume: 'work.back' } },
        },
      });
    const { world, a } = start(files({ type: 'parallel' }));
    a.send('pause');
    world.step();
    expect(codesOf(world.reload(contentOf(files({ initial: 'right' }))))).toEqual(['history-removed']);
    a.send('resume');
    world.step();
    expect(a.states).toEqual(['work.right.b']);
  });
});

describe('a frozen creature', () => {
  const napper = (entry) => ({
    vars: { x: 0, fresh: { initial: '=x + 6', min: 5 } },
    initial: 'nap',
    states: { nap: { entry, after: { '2s': 'up' } }, up: {} },
  });

  it('gets its new variables and delays on a load, and goes on with them once it is woken', () => {
    const { world } = start(critter({ vars: { x: 0 }, tick: 'x = 1 / x' }));
    world.step();
    const loaded = load(world, critter(napper([]))).world;
    expect(loaded.get('a').toJSON()).toMatchObject({ vars: { fresh: 6 }, fault: { code: 'not-finite' } });
    expect(loaded.reload(loaded.content)).toEqual([]);
    loaded.step(2);
    expect(loaded.get('a').states).toEqual(['up']);
  });

  it('is reported if the edit itself froze it, and its delay still runs once that is mended', () => {
    const { world, a } = start(critter({ vars: { x: 0 } }));
    expect(codesOf(world.reload(contentOf(critter(napper('x = 1 / x')))))).toEqual(['state-added', 'creature-frozen']);
    world.reload(contentOf(critter(napper([]))));
    world.step(2);
    expect(a.states).toEqual(['up']);
  });

  it('loads as it was if it never started, and gets its starting values when woken', () => {
    const files = (size) =>
      critter({
        params: { size },
        vars: { hp: { initial: '=60 / size', min: 5 }, mood: { oneOf: ['calm'], initial: "='calm'" } },
      });
    const loaded = expectUntouched(start(files(0)).world);
    expect([loaded.reload(contentOf(files(2))), loaded.get('a').vars]).toEqual([[], { hp: 30, mood: 'calm' }]);
  });
});

describe('the ground', () => {
  const tiles = (values, world = {}, behavior = {}, files = {}) =>
    critter(behavior, { space: { type: 'tiles', size: [3, 1], values }, ...world }, files);

  it('resets numbers on tiles that now hold a boolean', () => {
    const { world, changes } = load(start(tiles({ wet: 7 })).world, tiles({ wet: false }));
    expect([codesOf(changes), world.tile([1, 0]).values]).toEqual([['var-reset'], { wet: false }]);
  });

  it('lets a new tile value read a new variable of the world', () => {
    const { world, changes } = load(start(tiles({})).world, tiles({ food: '=rain' }, { vars: { rain: '=2 + 3' } }));
    expect([changes, world.tile([2, 0]).values]).toEqual([[], { food: 5 }]);
  });

  it('leaves a timer alone that a behavior with a longer time unit wound up to its max', () => {
    const behavior = {
      timeUnit: 'min',
      needs: { tiles: { bare: { type: 'timer', shared: true } } },
      entry: 'tile().bare = 9',
    };
    expectUntouched(start(tiles({ bare: { type: 'timer', max: 2 } }, {}, behavior)).world);
  });

  it('gives a territory to a creature whose species now claims one', () => {
    const { world, a } = start(tiles({}));
    const species = { id: 'critter', behavior: 'brain', territory: { size: [2, 2] } };
    const changes = world.reload(contentOf(tiles({}, {}, {}, { 'species/critter.json': species })));
    expect([codesOf(changes), a.territory.length, a.territory[0]]).toEqual([['space-changed'], 2, a.at]);
  });

  it.each([
    [{ type: 'plane', size: [4, 4] }, { obstacles: [{ at: [2, 2], radius: 50 }] }],
    [{ type: 'tiles', size: [2, 2] }, { terrains: { sea: { passable: false } } }],
  ])('removes a creature that has nowhere to stand, and tells listeners once (%#)', (space, blocked) => {
    const { world, of } = start(critter({}, { space }));
    const changes = world.reload(contentOf(critter({}, { space: { ...space, ...blocked } })));
    expect([changes, world.creatures(), of('remove').length]).toMatchObject([
      [{ code: 'space-changed', creatures: [1] }],
      [],
      1,
    ]);
  });
});

describe('packs and limits', () => {
  const base = pack(critter({}));
  const mod = (id, version = '1.0.0') => pack({}, id, { version });
  const world = createWorld(contentOf([base, mod('one'), mod('two')]), 'here');

  it('names both orders, and both versions', () => {
    expect(load(world, [base, mod('two'), mod('one', '0.9.0')]).changes).toMatchObject([
      { code: 'pack-downgraded', message: expect.stringMatching(/"one" 1\.0\.0.*0\.9\.0/) },
      { code: 'packs-reordered', message: expect.stringMatching(/"one", "two".*"two", "one"/) },
    ]);
  });

  it('says nothing of an upgrade, of another build, or of a pack added between two others', () => {
    expect(load(world, [base, mod('one', '2.0.0'), mod('new'), mod('two', '1.0.0+5')]).changes).toEqual([]);
  });

  it('refuses more creatures than the limit allows, as it cannot choose which to lose', () => {
    const { world: crowded } = start(critter({}));
    crowded.spawn({ species: 'critter' });
    expect(() => load(crowded, critter({}), { limits: { creatures: 1 } })).toThrow('the limit "creatures"');
  });
});

describe('an override with a species', () => {
  const breeder = (of) =>
    critter(
      { params: { young: { type: 'species', of, default: 'critter' } } },
      {},
      { 'behaviors/still.json': { id: 'still' }, 'species/rock.json': { id: 'rock', behavior: 'still' } },
    );
  function breedingRocks(of) {
    const { world } = start(breeder(of));
    world.setParam('critter', 'young', 'rock');
    return world;
  }

  it('is kept, with the warning of setParam, if it never was of the kind asked for', () => {
    const world = breedingRocks('brain');
    const loaded = expectUntouched(world);
    expect([loaded.get('a').params.young, codesOf(loaded.warnings)]).toEqual(['test:rock', ['wrong-type']]);
    expect([world.reload(world.content), world.get('a').params.young]).toEqual([[], 'test:rock']);
  });

  it('is dropped once an edit narrows the kind', () => {
    const world = breedingRocks(undefined);
    expect(codesOf(load(world, breeder('brain')).changes)).toEqual(['override-removed']);
    expect(codesOf(world.reload(contentOf(breeder('brain'))))).toEqual(['override-removed']);
    expect(world.get('a').params.young).toBe('test:critter');
  });
});

describe('a waiting event with no fields', () => {
  const hearing = (label, events = {}) => critter({ vars: { n: 0 }, events, on: { [label]: { actions: 'n += 1' } } });
  function sent(files) {
    const { world, a } = start(files);
    a.send('hit');
    return world;
  }

  it.each([[hearing('blow')], [hearing('blow', { hit: {} })], [critter({ vars: { n: 0 } })]])(
    'is reported when its handler is gone (%#)',
    (files) => {
      const world = sent(hearing('hit'));
      const report = [{ code: 'event-removed', creatures: [1], message: expect.stringMatching(/"hit".*handler/) }];
      expect([load(world, files).changes, world.reload(contentOf(files))]).toEqual([report, report]);
    },
  );

  it('waits on if a wildcard now hears it', () => {
    const { world, changes } = load(sent(hearing('hit')), hearing('*'));
    world.step();
    expect([changes, world.get('a').vars.n]).toEqual([[], 1]);
  });

  it('waits on if nothing ever heard it, and adds nothing to the save', () => {
    const world = sent(hearing('blow'));
    expect(Object.keys(world.save())).toEqual(Object.keys(start(hearing('blow')).world.save()));
    expectUntouched(world);
  });
});

it('resets a tile variable that a smaller map leaves out, but not one that never was on the map', () => {
  const onMap = (size) =>
    critter(
      { vars: { den: { type: 'tile' }, offset: { type: 'tile', initial: [-1, 0] } } },
      {
        space: { type: 'tiles', size, terrains: { grass: {} } },
        spawn: [{ species: 'critter', name: 'a', at: [0, 0] }],
      },
    );
  const { world, a } = start(onMap([3, 3]));
  a.set({ den: [2, 1], offset: [7, 7] });
  expect(world.reload(contentOf(onMap([2, 2])))).toEqual([
    { code: 'var-reset', creatures: [1], message: expect.stringContaining('"den"') },
  ]);
  expect(a.vars).toEqual({ den: [0, 0], offset: [7, 7] });
});
