import { fileURLToPath } from 'node:url';
import { createWorld, loadContent } from 'ethogram';
import { readPackPath } from 'ethogram/node';

export const packAt = (path) => readPackPath(fileURLToPath(new URL(`../../${path}`, import.meta.url)));
export const wildlife = await packAt('content');

/** Loads a world that extends one of wildlife's, from a pack of its own that may hold more files. */
export function stage(parent, world, files = {}) {
  const pack = {
    'pack.json': { format: 1, id: 'stage', version: '1.0.0', requires: { wildlife: '*' } },
    'worlds/stage.json': { id: 'stage', extends: parent, ...world },
    ...files,
  };
  return loadContent([wildlife, pack]);
}

/** Starts a staged world. Its named creatures are in `cast`, and any fault fails the test. */
export function start(content, seed = 1) {
  const world = createWorld(content, 'stage', { seed });
  world.on('fault', (fault) => {
    throw new Error(`${fault.file}:${fault.line} ${fault.message}`);
  });
  const cast = Object.fromEntries(world.creatures().map((creature) => [creature.name, creature]));
  return { world, ...cast };
}

/** Steps until a test holds, and returns the number of steps taken. */
export function stepUntil(world, holds, most = 5000) {
  for (let steps = 1; steps <= most; steps++) {
    world.step();
    if (holds()) return steps;
  }
  throw new Error(`Still waiting after ${most} steps.`);
}

export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const shareOf = (items, holds) => items.filter(holds).length / items.length;
