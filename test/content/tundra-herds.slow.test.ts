import { createWorld, loadContent } from 'ethogram';
import { describe, expect, it } from 'vitest';
import { contentOf, expectOdds, mapOf, overSeeds, scene, wildlife } from './tundra-scene.ts';

const PAIR = [[0, 0], [1, 0]];
const touches = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
const overlaps = (a, b) => a.territory.some((tile) => b.territory.some((other) => `${tile}` === `${other}`));
const span = (numbers) => [Math.min(...numbers), Math.max(...numbers)];

describe('a new tundra', () => {
  const worlds = overSeeds(80, (seed) => createWorld(contentOf({}), 'tundra', { seed }));

  it.each([
    ['wolf', [1, 2], [3, 8], [3, 5], 'forest', 'resting', [0.3, 0.6]],
    ['bear', [3, 5], [1, 1], [2, 3], 'forest', 'resting', [0.2, 0.5]],
    ['caribou', [1, 2], [5, 15], [8, 12], 'open', 'grazing', [0.3, 0.5]],
    ['megaloceros', [2, 4], [1, 3], [1, 2], 'open', 'grazing', [0.3, 0.5]],
    ['bison', [1, 1], [3, 8], [4, 6], 'open', 'grazing', [0.3, 0.5]],
  ])('starts %s as its species says', (species, herds, members, tiles, prefers, state, [fed, hungry]) => {
    const all = worlds.flatMap((world) => world.creatures(species));
    expect(span(worlds.map((world) => world.creatures(species).length))).toEqual(herds);
    expect(span(all.map((herd) => herd.members.length))).toEqual(members);
    expect(span(all.map((herd) => herd.territory.length))).toEqual(tiles);
    expect(all.filter(({ states, vars }) => states[0] !== state || vars.hunger < fed || vars.hunger > hungry)).toEqual([]);
    const animals = all.flatMap((herd) => herd.members.map(({ vars }) => vars));
    expect(animals.filter(({ speed, condition }) => speed < 0.9 || speed > 1.1 || condition < 0.6)).toEqual([]);
    const homes = worlds.flatMap((world) => world.creatures(species).map(({ at }) => world.tile(at).terrain));
    expect(homes.filter((terrain) => terrain.endsWith(prefers)).length / homes.length).toBeGreaterThan(0.6);
  });

  it('starts each herd at home on connected, passable ground', () => {
    for (const world of worlds) {
      for (const { at, territory } of world.creatures('herd')) {
        const reached = new Set([territory[0]]);
        for (const tile of reached) for (const other of territory) if (touches(tile, other)) reached.add(other);
        expect(reached.size).toBe(territory.length);
        expect(at).toEqual(territory[0]);
        expect(territory.every((tile) => world.tile(tile).passable)).toBe(true);
      }
    }
  });

  it('lets every wolf territory share a tile with prey, whichever is listed first', () => {
    const wolvesFirst = contentOf({ spawn: [{ species: 'wolf' }, { species: 'bison' }] });
    for (const world of [...worlds, ...overSeeds(10, (seed) => createWorld(wolvesFirst, 'scene', { seed }))])
      for (const pack of world.creatures('wolf')) expect(world.creatures('prey').some((prey) => overlaps(pack, prey))).toBe(true);
  });

  it('skips a herd that finds no room, and says where it was asked for', () => {
    const world = createWorld(contentOf({ ...mapOf(['oowoo']), spawn: [{ species: 'wolf' }, { species: 'bear' }] }), 'scene');
    expect(world.creatures().map(({ species }) => species)).toEqual(['wildlife:bear']);
    expect(world.warnings).toMatchObject([{ code: 'no-room', file: 'worlds/scene.json', message: expect.stringContaining('3 connected') }]);
  });

  it('grows a territory round a given place', () => {
    const wolf = scene(['ffff', 'ffff']).world.spawn({ species: 'wolf', at: [3, 1] });
    expect(wolf.territory[0]).toEqual([3, 1]);
    expect(wolf.territory.length).toBeGreaterThanOrEqual(3);
  });
});

describe('a herd', () => {
  it('has the mean speed, and as weakest the slowest, then the one in worst condition', () => {
    const members = [{ speed: 1.4, condition: 0.1 }, { speed: 0.8, condition: 0.9 }, { speed: 0.8, condition: 0.5 }];
    const herd = scene(['o']).herd('bison', { members });
    expect(herd.read('speed')).toBeCloseTo(1);
    expect(herd.read('weakest')).toBe(herd.members[2].id);
  });

  it.each([
    ['wolf', 'oo', 1, 10],
    ['wolf', 'ot', 1, 11],
    ['wolf', 'of', 1, 10], // 13 × 0.7
    ['wolf', 'fd', 1, 15], // 18 × 0.8
    ['wolf', 'oo', 0.8, 13],
    ['wolf', 'oo', 0, 10],
    ['wolf', 'oo', -2, 10],
    ['bear', 'dd', 1, 20],
    ['bear', 'oi', 1, 14],
    ['caribou', 'oo', 1, 10], // 7, × 1.5 for grazing
    ['caribou', 'ot', 1, 12], // 8
    ['caribou', 'of', 1, 25], // 17
    ['bison', 'oo', 1, 15],
  ])('of %s crosses "%s" at speed %d in %d minutes', (species, row, speed, minutes) => {
    const { herd, moves } = scene([row]);
    const state = ['wolf', 'bear'].includes(species) ? 'patrolling' : 'grazing';
    const walker = herd(species, { state, hunger: 0.45, territory: PAIR, members: [{ speed }] });
    expect(moves(walker, 26)[0]).toEqual([1 + minutes, 1, 0]);
  });

  it('visits its tiles in turn, and does not cut across ground that is not its own', () => {
    const { herd, moves } = scene(['ooo', 'ooo']);
    const territory = [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]];
    const path = moves(herd('wolf', { state: 'patrolling', hunger: 0.5, territory }), 81).map(([, x, y]) => [x, y]);
    expect(path).toEqual([...territory.slice(1), ...territory.toReversed().slice(1)]);
  });

  it('walks back to its territory round water and mountains, and stays put on a single tile', () => {
    const { herd, moves } = scene(['owo', 'omo', 'ooo']);
    const pack = herd('wolf', { state: 'patrolling', hunger: 0.5, at: [2, 0], territory: [[0, 0]] });
    expect(moves(pack, 110)).toEqual([[11, 2, 1], [21, 2, 2], [31, 1, 2], [41, 0, 2], [51, 0, 1], [61, 0, 0]]);
  });
});

describe('prey', () => {
  it('breaks ties by chance, and tells a player on its tile the way it went', () => {
    const ways = overSeeds(200, (seed) => {
      const { world, herd, player, story } = scene(['wow', 'woo'], seed);
      const bison = herd('bison', { at: [1, 1] });
      player([1, 1]);
      bison.send('threat');
      world.step();
      expect(story()).toEqual([`The bison fled ${bison.x === 2 ? 'east' : 'north'}.`]);
      return bison.x === 2;
    });
    expectOdds(ways, 0.5);
  });

  it.each([['grazing', 1], ['resting', 0.5], ['fleeing', 0.1]])('is visible by its state (%s) and its numbers', (state, base) => {
    expect(scene(['o']).herd('bison', { state, size: 10 }).read('visibility')).toBeCloseTo(base * 1.3);
  });

  it('returns to its home two days after it was wiped out, if it was there from the start', () => {
    const { world, herd, until } = scene(['ooo']);
    const first = herd('bison', { size: 2, at: [2, 0], territory: PAIR });
    world.step();
    for (const doomed of [first, first, herd('caribou')]) doomed.send('killed');
    world.step();
    expect(world.creatures('herd')).toEqual([]);
    expect(until(() => world.creatures('herd').length > 0, 3000)).toBe(2 + 2880);
    expect(world.creatures('herd').map((back) => back.toJSON())).toMatchObject([
      { species: 'wildlife:bison', at: [0, 0], territory: PAIR, members: [{}, {}], vars: { returns: true } },
    ]);
  });
});

describe("a territory's size", () => {
  it('follows the parameters that its species names', () => {
    const params = [{ target: 'wolf', name: 'fewestTiles', value: 7 }, { target: 'wolf', name: 'mostTiles', value: 7 }];
    const world = createWorld(contentOf({}), 'tundra', { params });
    expect(span(world.creatures('wolf').map(({ territory }) => territory.length))).toEqual([7, 7]);
  });

  it('cannot name a parameter that is not there', () => {
    const mod = {
      'pack.json': { format: 1, id: 'mod', version: '1.0.0', requires: { wildlife: '*' } },
      'species/wolf.json': { patches: 'wildlife:wolf', territory: { size: [1, 'mostTile'] } },
    };
    return expect(loadContent([wildlife, mod])).rejects.toThrow('Did you mean "mostTiles"?');
  });
});
