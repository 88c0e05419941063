import { fileURLToPath } from 'node:url';
import { createWorld, loadWorld } from '@ethogram/core';
import { loadContent } from '@ethogram/core/node';
import { describe, expect, test } from 'vitest';
import { expectSameRun } from './twins.ts';

const load = (...folders) =>
  loadContent(folders.map((folder) => fileURLToPath(new URL(`../../../../${folder}`, import.meta.url))));

describe.each([
  ['meadow', ['content'], 1200],
  ['ocean', ['content'], 400],
  ['tundra', ['content'], 1500],
  ['flocking', ['examples/flocking'], 6],
  ['wolf-sheep', ['examples/wolf-sheep'], 4],
  ['ocean', ['content', 'examples/reef'], 200],
  ['tundra', ['content', 'examples/hard-winter'], 600],
])('%s, from %j', (id, folders, steps) => {
  test('gives the same trace and hash in both engines, and a save from either goes on in the other', async () => {
    const content = await load(...folders);
    expect(expectSameRun(content, id, steps, { seed: 7 }).length).toBeGreaterThan(0);

    const unbroken = createWorld(content, id, { seed: 7 });
    let world = createWorld(content, id, { seed: 7 });
    for (const engine of ['reference', 'compiled'] as const) {
      const stretch = Math.ceil(steps / 8);
      world = loadWorld(content, world.save(), { engine }).world;
      world.step(stretch);
      unbroken.step(stretch);
    }
    expect(world.hash()).toBe(unbroken.hash());
  });
});
