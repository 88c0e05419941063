import { createWorld } from 'ethogram';
import { loadContent } from 'ethogram/node';
import { expect, it } from 'vitest';

const wildlife = new URL('../../../content', import.meta.url);
const mild = await loadContent([wildlife]);
const hard = await loadContent([wildlife, new URL('..', import.meta.url)]);

it('changes wolves and caribou, and keeps what it does not name', () => {
  const world = createWorld(hard, 'tundra');
  const [wolf, caribou, bison] = ['wolf', 'caribou', 'bison'].map((species) => world.creatures(species)[0]);
  expect(hard.warnings).toEqual([]);
  expect(wolf.tags).toEqual(['predator', 'winter']);
  expect(wolf.params).toMatchObject({ hungerRate: 0.002, baseBoldness: expect.closeTo(0.3), stealthFactor: 1.2 });
  expect(caribou.params).toMatchObject({ grazeRate: 0.0035, affinity: { open: 0.7, tundra: 1.1, forest: 1.3 } });
  expect(bison.params.grazeRate).toBe(0.005);
  world.step(world.stepsIn('8h'));
  expect(world.vars.night).toBe(true);
});

it('can be added to a running world and taken out again', () => {
  const world = createWorld(mild, 'tundra');
  const { id } = world.spawn({ species: 'wolf', vars: { hunger: 0 } });
  for (const content of [hard, mild]) {
    expect(world.reload(content).filter((change) => change.creature !== undefined)).toEqual([]);
    world.step(100);
  }
  expect(world.get(id).vars.hunger).toBeCloseTo(0.2 + 0.1);
});
