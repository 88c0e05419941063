import { createWorld } from '@ethogram/core';
import { groundInfo, layoutInfo } from '@ethogram/tools/view';
import { expect, test } from 'vitest';
import { contentOf, critter } from '../../../test/support/harness.ts';
import { addEntry, paintTiles, removeEntryAt, removeObstacle } from '../src/features/world-editing/layout-edits.ts';

function open(text, parent = {}) {
  const world = createWorld(contentOf(critter({}, parent, { 'worlds/mine.json': text })), 'mine');
  return { world, ground: groundInfo(world), layout: layoutInfo(world) };
}

test('painting a generated map changes only the painted tile', () => {
  const space = { type: 'tiles', size: [9, 7], terrains: { forest: {}, fen: {}, field: {}, lava: { share: 0 } } };
  const text = JSON.stringify({ id: 'mine', space }, null, 2);
  const { ground, layout } = open(text);
  const painted = open(
    paintTiles(
      text,
      ground,
      layout,
      [
        [2, 1],
        [-1, 40],
      ],
      'lava',
    ),
  );
  expect([...painted.ground.tiles]).toEqual([...ground.tiles].with(11, 3));
});

test('painting a written map changes one row and keeps the comments', () => {
  const text = `{ "id": "mine", "space": { "type": "tiles", "legend": { ".": "open", "~": "water" }, "rows": [
    "..~", // the shore
    "..."
  ] } }`;
  const { ground, layout } = open(text);
  expect(paintTiles(text, ground, layout, [[0, 0]], 'water')).toBe(text.replace('"..~"', '"~.~"'));
});

test('a spawn is added to those that a world inherits, and can be erased again', () => {
  const parent = { space: { type: 'plane', size: [10, 10] } };
  const added = addEntry('{ "id": "mine", "extends": "here" }', ['spawn'], { species: 'critter', at: [3, 4] });
  const { world, layout } = open(added, parent);
  expect(world.creatures().map(({ name, at }) => name ?? at)).toEqual(['a', [3, 4]]);
  expect(open(removeEntryAt(added, layout.spawns[0].written.offset), parent).world.creatures()).toHaveLength(1);
});

test('erasing one of several random ponds leaves the others where they were', () => {
  const text = JSON.stringify({
    id: 'mine',
    space: { type: 'plane', size: [100, 100], obstacles: [{ count: 3, radius: 5 }] },
  });
  const { ground } = open(text);
  const [gone, ...others] = ground.obstacles;
  expect(open(removeObstacle(text, ground, gone)).ground.obstacles).toEqual(
    others.map(({ x, y }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), radius: 5 })),
  );
});
