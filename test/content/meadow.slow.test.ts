import { createWorld, loadContent } from 'ethogram';
import { describe, expect, test } from 'vitest';
import { gap, shareOf, stage, start, stepUntil, wildlife } from './wildlife.ts';

const meadow = async (spawn, obstacles = []) => start(await stage('meadow', { space: { obstacles }, spawn }));
const forager = (trait, vars, more = {}) => ({
  species: 'aqualis',
  name: 'a',
  traits: trait ? [trait] : [],
  at: [50, 50],
  vars,
  ...more,
});
const food = (name, at, more = {}) => ({ species: 'food', name, at, ...more });
const bystander = (at, more = {}) => ({ species: 'verdox', name: 'b', at, params: { speed: 0 }, ...more });

describe('hunger', () => {
  test.each(['wandering', 'seeking', 'eating', 'scared'])('it drains while %s', async (state) => {
    const hunger = state === 'wandering' ? 80 : 30;
    const foods = state === 'eating' ? [food('f', [50, 50])] : [];
    const { world, a } = await meadow([...foods, forager('loyal', { hunger, fright: 9 }, { state })]);
    world.step(20);
    expect(a.states).toEqual([state]);
    expect(a.vars.hunger).toBeCloseTo(hunger - 0.2, 9);
  });

  test('a creature that wants nothing wanders at 3 units a second', async () => {
    const { world, a } = await meadow([forager('loyal', {}), food('f', [51, 50])]);
    for (let i = 0; i < 50; i++) {
      const from = a.at;
      world.step();
      expect(gap(from, a.at)).toBeCloseTo(0.3, 9);
    }
    expect(a.states).toEqual(['wandering']);
  });
});

describe('the pouch', () => {
  test('the lazy roll again each time they become hungry', async () => {
    const { world, a } = await meadow([forager('lazy', {})]);
    const looked = Array.from({ length: 400 }, () => {
      a.set({ hunger: 90 });
      world.step();
      a.set({ hunger: 19, berries: 1 });
      world.step();
      return a.vars.berries === 0;
    });
    expect(Math.abs(shareOf(looked, Boolean) - 0.25)).toBeLessThan(0.07);
  });
});

describe('the map', () => {
  test('it goes round a pond', async () => {
    const pond = { at: [65, 50], radius: 10 };
    const { world, a } = await meadow([forager('loyal', { hunger: 30 }), food('f', [80, 50])], [pond]);
    stepUntil(world, () => {
      expect(gap(a.at, pond.at)).toBeGreaterThanOrEqual(10);
      return a.matches('eating');
    }, 130);
  });

  test("the meadow's own ponds give way to a small world that names its places", async () => {
    const spawn = [forager('loyal', {}, { at: [8, 8] }), food('f', [12, 12])];
    const { a, f } = start(await stage('meadow', { space: { size: [20, 20] }, spawn }));
    expect([...a.at, ...f.at]).toEqual([8, 8, 12, 12]);
  });

  test('it passes over food that ponds cut off', async () => {
    const spawn = [forager('loyal', { hunger: 30 }, { at: [20, 20] }), food('shut', [1, 1]), food('open', [70, 70])];
    const { world, a, open } = await meadow(spawn, [{ at: [8, 8], radius: 9 }]);
    world.step(2);
    expect(a.vars.target).toBe(open.id);
  });

  test.each([
    ['the shy are put off by company within 5', 'timid', 30, bystander([64.9, 50]), 'far'],
    ['company beyond 5 does not count', 'timid', 30, bystander([65.1, 50]), 'near'],
    ['the dead do not count', 'timid', 30, bystander([62, 50], { state: 'dead' }), 'near'],
    ['below hunger 15 the shy stop caring', 'timid', 14, bystander([62, 50]), 'near'],
    ['others do not care', 'gentle', 30, bystander([62, 50]), 'near'],
  ])('%s', async (_, trait, hunger, company, choice) => {
    const cast = await meadow([forager(trait, { hunger }), company, food('near', [60, 50]), food('far', [30, 50])]);
    stepUntil(cast.world, () => cast.a.matches('eating'));
    expect(cast.a.vars.target).toBe(cast[choice].id);
  });
});

describe('a meal', () => {
  test.each([
    ['bold', 0],
    ['fierce', 0],
    ['sneaky', 0.55],
    ['curious', 0.45],
    ['timid', 0.35],
    ['gentle', 0.35],
    ['loyal', 0.3],
    ['lazy', 0.25],
  ])('the %s pick up a berry with odds %f', async (trait, odds) => {
    const { world } = await meadow([]);
    const picked = Array.from({ length: 500 }, () => {
      const f = world.spawn({ species: 'food', at: [50, 50] });
      const a = world.spawn(forager(trait, { hunger: 5 }, { name: undefined, state: 'eating', params: { eatTime: 0.1 } }));
      world.step();
      const { berries } = a.vars;
      a.remove();
      f.remove();
      return berries === 1;
    });
    expect(Math.abs(shareOf(picked, Boolean) - odds)).toBeLessThanOrEqual(odds && 0.065);
  });

  test('spent food ripens again after 120 to 180 s', async () => {
    const { world } = await meadow([{ species: 'food', state: 'spent', count: 30 }]);
    const times = [];
    world.on('transition', ({ tick }) => times.push(tick / 10));
    world.step(1800);
    expect(times).toHaveLength(30);
    expect(times[0]).toBeGreaterThanOrEqual(120);
    expect(times[29] - times[0]).toBeGreaterThan(40);
  });
});

describe('the shipped meadow', () => {
  test('has ten foods, every species and every personality', async () => {
    const content = await loadContent(wildlife);
    const world = createWorld(content, 'meadow');
    const foragers = world.creatures('hunger-seeking');
    expect(content.warnings).toEqual([]);
    expect(world.creatures('food')).toHaveLength(10);
    expect(new Set(foragers.map((one) => one.species)).size).toBe(6);
    expect(new Set(foragers.map((one) => one.traits.join())).size).toBe(8);
  });

  test('most of its creatures live through an hour', async () => {
    const world = createWorld(await loadContent(wildlife), 'meadow');
    world.step(world.stepsIn('1h'));
    expect(world.creatures().filter((one) => one.fault)).toEqual([]);
    expect(shareOf(world.creatures('hunger-seeking'), (one) => !one.matches('dead'))).toBeGreaterThan(0.5);
  });
});
