import { readFileSync } from 'node:fs';
import { createWorld } from 'ethogram';
import { loadContent } from 'ethogram/node';
import { expect, it } from 'vitest';
import { Bodies } from '../src/bodies.ts';
import { words } from '../src/words.ts';

it('keeps words.json, which the command and the editor read, equal to the declarations', () => {
  expect(JSON.parse(readFileSync(new URL('../words.json', import.meta.url), 'utf8'))).toEqual(
    JSON.parse(JSON.stringify(words)),
  );
});

it('draws a moth near the lantern in, and leaves a far one wandering', async () => {
  const bodies = new Bodies();
  const world = createWorld(await loadContent(new URL('../pack', import.meta.url), { words }), 'night', {
    game: bodies,
  });
  bodies.of(1).position.set(1, 3, 0);
  bodies.of(2).position.set(9, 3, 0);
  world.step(2);
  expect([world.get(1).states, world.get(2).states]).toEqual([['flying.circling'], ['flying.wandering']]);
});
