import { createWorld } from '@ethogram/core';
import { groundInfo, layoutInfo } from '@ethogram/tools/view';
import { expect, test } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';
import { withSpawn } from '../../src/features/packs/templates.ts';
import { paintTiles } from '../../src/features/world-editing/layout-edits.ts';
import { addObstacle, fixObstacles } from '../../src/features/world-editing/obstacle-edits.ts';
import { addEntry, removeEntryAt } from '../../src/workspace/list-text.ts';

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
  const { ground, layout } = open(text);
  const [gone, ...others] = ground.obstacles;
  expect(open(fixObstacles(text, ground, layout, gone)).ground.obstacles).toEqual(
    others.map(({ x, y }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), radius: 5 })),
  );
});

const ponds = { id: 'ponds', count: 3, radius: [7, 12] };
const rock = { at: [5, 5], radius: [1, 3] };
test.each([
  ['its own', [], { obstacles: [ponds, rock] }],
  ['inherited', [ponds, rock], {}],
  ['added to inherited ones', [{ at: [9, 9], radius: 1 }], { obstacles: { $add: [ponds, rock] } }],
  ['inherited and changed', [rock, { ...ponds, count: 1 }], { obstacles: { $change: { ponds: { count: 3 } } } }],
])('a new obstacle leaves random ones that are %s as they stand, and keeps their id', (_, obstacles, space) => {
  const parent = { space: { type: 'plane', size: [100, 100], obstacles } };
  const text = JSON.stringify({ id: 'mine', extends: 'here', space });
  const { ground, layout } = open(text, parent);
  const after = open(addObstacle(text, ground, layout, { at: [50, 50], radius: 6 }), parent);
  const near = (length) => expect.closeTo(length, 0.9);
  const before = ground.obstacles.map(({ x, y, radius }) => ({ x: near(x), y: near(y), radius: near(radius) }));
  expect(after.ground.obstacles).toEqual(expect.arrayContaining([...before, { x: 50, y: 50, radius: 6 }]));
  expect(after.ground.obstacles).toHaveLength(before.length + 1);
  expect(after.layout.obstacles.filter(({ id }) => id === 'ponds')).toHaveLength(1);
});

const plane = { space: { type: 'plane', size: [10, 10] } };
const lone = '{ "species": "critter", /* mine */ "name": "b", "at": [1, 2] }';
const childWith = (spawn) => `{ "id": "mine", "extends": "here", "spawn": ${spawn} }`;
const namesIn = (text) =>
  open(text, plane)
    .world.creatures()
    .map(({ name }) => name ?? 'new');

test.each([
  ['without brackets', lone, ['b', 'new'], []],
  ['without brackets under $add', `{ "$add": ${lone} }`, ['a', 'b', 'new'], ['a']],
])('a spawn written %s can be joined by another, or erased', (_, spawn, joined, erased) => {
  const text = childWith(spawn);
  for (const added of [addEntry(text, ['spawn'], { species: 'critter' }), withSpawn(text, 'critter', 1)]) {
    expect(namesIn(added)).toEqual(joined);
    expect(added).toContain(lone);
  }
  expect(namesIn(removeEntryAt(text, open(text, plane).layout.spawns[0].written.offset))).toEqual(erased);
});

test('a new species can be spawned in a world that cleared its inherited spawns', () => {
  expect(namesIn(withSpawn(childWith('null'), 'critter', 1))).toEqual(['new']);
});

test('an obstacle written without brackets can be joined by another, or erased', () => {
  const text = JSON.stringify({ id: 'mine', space: { ...plane.space, obstacles: { at: [2, 2], radius: 1 } } });
  const { ground, layout } = open(text);
  const added = addEntry(text, ['space', 'obstacles'], { at: [7, 7], radius: 1 });
  expect(open(added).ground.obstacles.map(({ x }) => x)).toEqual([2, 7]);
  expect(open(fixObstacles(text, ground, layout, ground.obstacles[0])).ground.obstacles).toEqual([]);
});

test('a map of one row without brackets can be painted', () => {
  const text = '{ "id": "mine", "space": { "type": "tiles", "legend": { ".": "open", "~": "water" }, "rows": "..~" } }';
  const { ground, layout } = open(text);
  expect(open(paintTiles(text, ground, layout, [[0, 0]], 'water')).layout.rows).toEqual(['~.~']);
});

test('erasing an inherited spawn that a world has moved takes it out', () => {
  const parent = { ...plane, spawn: { id: 'first', species: 'critter' } };
  const text = childWith('{ "$change": { "first": { "at": [1, 2] } } }');
  const erased = removeEntryAt(text, open(text, parent).layout.spawns[0].written.offset);
  expect(open(erased, parent).world.creatures()).toEqual([]);
});
