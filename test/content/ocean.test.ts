import { createWorld, loadContent } from 'ethogram';
import { expect, test } from 'vitest';
import { at, sea, speedOf, still } from './sea.ts';
import { gap, stage, start, stepUntil, wildlife } from './wildlife.ts';

test('with speed 0, every mover stays where it was put', async () => {
  const movers = ['tuna', 'squid', 'fry', 'true-fry', 'fish-egg', 'fertilized-egg', 'krill', 'poop', 'bubble'];
  const { world } = await sea(movers.map((species, i) => still(species, species, i * 60)));
  world.step(100);
  expect(world.creatures().map((one) => one.at)).toEqual(movers.map((_, i) => at(i * 60)));
});

test('fry school: they come to swim one way, close but not touching', async () => {
  const { world } = await sea([{ species: 'fry', count: 8, at: at(0), params: { depth: 0.5 } }]);
  world.step(600);
  const fry = world.creatures();
  const before = fry.map((one) => one.at);
  world.step(30);
  const moves = fry.map((one, i) => [one.x - before[i][0], one.y - before[i][1]]);
  const nearest = fry.map((one) => Math.min(...fry.filter(({ id }) => id !== one.id).map((other) => gap(one.at, other.at))));
  expect(Math.max(...moves.map((move) => gap(move, moves[0])))).toBeLessThan(20);
  expect(Math.min(...nearest)).toBeGreaterThan(10);
  expect(Math.max(...nearest)).toBeLessThan(80);
});

test('fry dart from a tuna, then calm down', async () => {
  const { world, t, f } = await sea([still('tuna', 't', 0), { species: 'fry', name: 'f', at: at(70) }]);
  world.step(40);
  expect(f.states).toEqual(['darting']);
  expect(speedOf(world, f)).toBeGreaterThan(1.5 * f.params.speed);
  stepUntil(world, () => f.matches('schooling'), 120);
  expect(gap(t.at, f.at)).toBeGreaterThan(150);
});

test('krill drift', async () => {
  const { world, k } = await sea([{ species: 'krill', name: 'k' }]);
  expect(speedOf(world, k)).toBeCloseTo(k.params.speed, 6);
});

test('a squid cruises the deep, rises, and goes down again', async () => {
  const { world, s } = start(await stage('ocean', { spawn: [{ species: 'squid', name: 's', at: [900, 1900] }] }));
  const depthWhen = (state) => (stepUntil(world, () => s.matches(state)), s.y / world.space.height);
  expect(depthWhen('rising')).toBeGreaterThan(0.9);
  expect(depthWhen('cruising')).toBeLessThan(0.7);
  expect(depthWhen('rising')).toBeGreaterThan(0.9);
});

test.each([
  ['poop', 1, []],
  ['bubble', -1, []],
  ['fish-egg', 1, ['wildlife:fry']],
  ['fertilized-egg', 1, ['wildlife:true-fry']],
])('%s goes the way %i in depth, and leaves %j', async (species, way, left) => {
  const { world, a } = await sea([{ species, name: 'a', at: at(0) }]);
  world.step(60);
  expect((a.y - at(0)[1]) * way).toBeGreaterThan(15);
  stepUntil(world, () => !a.exists);
  expect(world.creatures().map((one) => one.species)).toEqual(left);
});

test('weed restocks an empty sea, and stops when there is enough', async () => {
  const { world } = await sea([{ species: 'weed', at: at(0), params: { enough: 4 } }]);
  world.step(1800);
  expect(world.creatures('tuna-prey')).toHaveLength(4);
});

test('the shipped sea shows all four states of the tuna within two minutes', async () => {
  const world = createWorld(await loadContent(wildlife), 'ocean');
  const seen = new Set();
  world.on('transition', ({ species, to }) => species === 'wildlife:tuna' && seen.add(to[0]));
  stepUntil(world, () => seen.size === 4, 7200);
  expect([...seen].sort()).toEqual(['feeding', 'fleeing', 'hunting', 'patrolling']);
});
