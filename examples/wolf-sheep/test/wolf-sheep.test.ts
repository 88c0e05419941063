import { createWorld } from 'ethogram';
import { loadContent } from 'ethogram/node';
import { expect, it } from 'vitest';

const bare = {
  'pack.json': { format: 1, id: 'test', version: '1.0.0', requires: { 'wolf-sheep': '*' } },
  'worlds/bare.json': {
    id: 'bare',
    extends: 'wolf-sheep',
    spawn: [],
    space: { size: [3, 3], values: { regrowth: { initial: 0 } } },
  },
  'worlds/pen.json': { id: 'pen', extends: 'bare', space: { size: [1, 1] } },
};
const content = await loadContent([new URL('..', import.meta.url), bare]);
const add = (world, species, energy, breedChance = 0, at = [0, 0]) =>
  world.spawn({ species, at, vars: { energy }, params: { breedChance } });

it('starts with 1,000 sheep, 500 wolves, and half the grass ripe', () => {
  const world = createWorld(content, 'wolf-sheep');
  for (const [species, count, most] of [
    ['sheep', 1000, 10],
    ['wolf', 500, 26],
  ]) {
    const energies = world.creatures(species).map(({ vars }) => vars.energy);
    expect([energies.length, Math.min(...energies), Math.max(...energies)]).toEqual([count, 1, most]);
  }
  const tiles = Array.from({ length: 10_000 }, (_, i) => world.tile([i % 100, Math.floor(i / 100)]));
  expect(tiles.filter(({ values }) => values.regrowth === 0).length / 10_000).toBeCloseTo(0.5, 1);
});

it('moves an animal to any of its 8 neighbors, for 1 energy', () => {
  const world = createWorld(content, 'bare');
  const wolves = Array.from({ length: 100 }, () => add(world, 'wolf', 5, 0, [1, 1]));
  world.step();
  expect(new Set(wolves.map(({ at }) => `${at}`))).toEqual(
    new Set(['0,0', '1,0', '2,0', '0,1', '2,1', '0,2', '1,2', '2,2']),
  );
  expect(new Set(wolves.map(({ vars }) => vars.energy))).toEqual(new Set([4]));
});

it('feeds a sheep 5 from grass that regrows in 10 steps, and lets it starve', () => {
  const world = createWorld(content, 'pen');
  const sheep = add(world, 'sheep', 6);
  const energies = [];
  for (world.step(); sheep.exists; world.step()) energies.push(sheep.vars.energy);
  expect(energies).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 5, 4, 3, 2, 1]);
});

it('lets sheep act first, and feeds a wolf 13 from one of them', () => {
  const world = createWorld(content, 'pen');
  const wolf = add(world, 'wolf', 1);
  add(world, 'sheep', 5, 1);
  world.step();
  expect([wolf.vars.energy, world.creatures('sheep').map(({ vars }) => vars.energy)]).toEqual([13, [4.5]]);
});

it.each([
  ['sheep', 0.4],
  ['wolf', 0.2],
])('breeds a %s with chance %d', (species, chance) => {
  const world = createWorld(content, 'bare');
  for (let i = 0; i < 2000; i++) world.spawn({ species, vars: { energy: 9 } });
  world.step();
  expect(world.creatures().length / 2000 - 1).toBeCloseTo(chance, 1);
});

it('keeps both species alive for 8 steps, without a fault', () => {
  const world = createWorld(content, 'wolf-sheep');
  world.on('fault', ({ message }) => expect.fail(message));
  world.step(8);
  expect(world.creatures('sheep').length).toBeGreaterThan(0);
  expect(world.creatures('wolf').length).toBeGreaterThan(0);
});
