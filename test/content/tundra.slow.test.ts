import { createWorld } from 'ethogram';
import { expect, it } from 'vitest';
import { contentOf, overSeeds } from './tundra-scene.ts';

it.each(overSeeds(20, (seed) => seed))('runs 30 days on seed %d without a fault, and is not eaten empty', (seed) => {
  const world = createWorld(contentOf({}), 'tundra', { seed });
  const faults = [];
  world.on('fault', (fault) => faults.push(fault));
  world.step(world.stepsIn('30d'));
  expect([faults, world.warnings]).toEqual([[], []]);
  expect(world.creatures('prey').length).toBeGreaterThan(0);
});
