import { createWorld, loadContent } from 'ethogram';
import { expect, test } from 'vitest';
import { packAt, start, stepUntil, wildlife } from './wildlife.ts';

const reef = await packAt('examples/reef');

async function lagoon(other) {
  const spawn = [{ species: 'tuna', name: 'tuna', at: [1500, 1000] }, other];
  const pack = {
    'pack.json': { format: 1, id: 'stage', version: '1.0.0', requires: { wildlife: '*', reef: '*' } },
    'worlds/stage.json': { id: 'stage', extends: 'ocean', spawn },
  };
  return start(await loadContent([wildlife, reef, pack]));
}

test('the mod adds its creatures to the ocean', async () => {
  const content = await loadContent([wildlife, reef]);
  const world = createWorld(content, 'ocean');
  expect(content.warnings).toEqual([]);
  expect(['shark', 'shrimp', 'tuna'].map((kind) => world.creatures(kind).length)).toEqual([1, 20, 4]);
});

test('a tuna hunts and eats a shrimp', async () => {
  const { world, tuna, shrimp } = await lagoon({ species: 'shrimp', name: 'shrimp', at: [1740, 1000] });
  stepUntil(world, () => tuna.matches('feeding'), 180);
  expect(shrimp.exists).toBe(false);
});

test('a tuna flees a shark, and outlasts its sprint', async () => {
  const { world, tuna, shark } = await lagoon({ species: 'shark', name: 'shark', at: [1100, 1000] });
  world.step();
  expect([tuna.states, shark.states]).toEqual([['fleeing'], ['chasing']]);
  stepUntil(world, () => shark.matches('resting'), 180);
  expect(tuna.x).toBeGreaterThan(2000);
});

test('a shark catches a slow tuna', async () => {
  const { world, tuna } = await lagoon({ species: 'shark', at: [1200, 1000] });
  world.setParam('tuna', 'speed', 40);
  expect(stepUntil(world, () => !tuna.exists)).toBeLessThan(180);
});
