import { createWorld, loadContent } from 'ethogram';
import { expect, test } from 'vitest';
import { packAt } from './wildlife.ts';

const flocking = await packAt('examples/flocking');
const short = (difference) => difference - 150 * Math.round(difference / 150);

function movesOf(world) {
  const before = world.creatures().map((bird) => bird.at);
  world.step();
  return world.creatures().map((bird, i) => bird.at.map((axis, j) => short(axis - before[i][j])));
}

test('400 birds fly at speed 1, and gather into flocks', async () => {
  const world = createWorld(await loadContent(flocking), 'flocking');
  const company = () => world.creatures().reduce((sum, bird) => sum + bird.read('neighbors').length, 0) / 400;
  const whenScattered = (399 * Math.PI * 15 * 15) / (150 * 150);
  expect(Math.abs(company() - whenScattered)).toBeLessThan(1);
  expect(movesOf(world).map((move) => Math.hypot(...move))).toEqual(Array(400).fill(expect.closeTo(1, 9)));
  world.step(40);
  expect(company()).toBeGreaterThan(1.5 * whenScattered);
});

test('a bird adds the three means to its heading, seeing across the edge', async () => {
  const facing = (id, x, y) => ({
    [`behaviors/${id}.json`]: { id, extends: 'flocking', entry: `face(vec(${x}, ${y}))` },
    [`species/${id}.json`]: { id, behavior: id },
  });
  const spawn = [
    { species: 'east', name: 'bird', at: [2, 50] },
    { species: 'south', at: [142, 50] },
    { species: 'east', at: [2, 50.5] },
    { species: 'south', at: [2, 66] },
  ];
  const trial = {
    'pack.json': { format: 1, id: 'trial', version: '1.0.0', requires: { flocking: '*' } },
    'worlds/trial.json': { id: 'trial', extends: 'flocking', shuffle: false, spawn },
    ...facing('east', 1, 0),
    ...facing('south', 0, 1),
  };
  const [move] = movesOf(createWorld(await loadContent([flocking, trial]), 'trial'));
  const x = 1 + (-10 / 2) * 0.03 + (1 / 2) * 0.05;
  const y = (0.5 / 2) * 0.03 + (1 / 2) * 0.05 + (-0.5 / 2) * 0.015;
  expect(move).toEqual([x, y].map((axis) => expect.closeTo(axis / Math.hypot(x, y), 9)));
});
