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
  test.each([
    ['embrix', 0.2],
    ['aqualis', 0.1],
    ['verdox', 0.08],
    ['voltik', 0.22],
    ['shadeyn', 0.13],
    ['glacira', 0.07],
  ])('%s starts full and loses %f a second', async (species, rate) => {
    const { world, a } = await meadow([{ species, name: 'a' }]);
    expect(a.vars).toMatchObject({ hunger: 100, hp: 100, berries: 0 });
    world.step(100);
    expect(a.vars.hunger).toBeCloseTo(100 - 10 * rate, 9);
  });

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

  test.each([
    ['bold', 45],
    ['fierce', 45],
    ['sneaky', 40],
    ['curious', 40],
    ['timid', 40],
    ['gentle', 40],
    ['loyal', 40],
    ['lazy', 20],
    [undefined, 40],
  ])('a %s one seeks below %i', async (trait, threshold) => {
    const { world, a } = await meadow([forager(trait, { hunger: threshold + 0.015 })]);
    world.step();
    expect(a.states).toEqual(['wandering']);
    world.step();
    expect(a.states).toEqual(['seeking']);
  });
});

describe('the pouch', () => {
  test('a berry is eaten on the spot, before any food, and fills it up', async () => {
    const { world, a, f } = await meadow([forager('sneaky', { hunger: 30.01, berries: 2 }), food('f', [51, 50])]);
    world.step();
    expect(a.vars).toMatchObject({ hunger: 100, berries: 1, lastHungerGain: expect.closeTo(70, 9) });
    expect([a.states, f.states]).toEqual([['wandering'], ['ripe']]);
  });

  test('a berry is worth 100', async () => {
    const { world, a } = await meadow([forager('gentle', { hunger: 0, berries: 1 })]);
    world.step();
    expect(a.vars.lastHungerGain).toBe(100);
  });

  test('a berry waits for hunger 40 even if the creature seeks sooner', async () => {
    const { world, a } = await meadow([forager('gentle', { hunger: 40.105, berries: 1 }, { params: { seekBelow: 60 } })]);
    expect(stepUntil(world, () => a.vars.berries === 0)).toBe(11);
  });

  test.each(['bold', 'fierce'])('the %s never look, even starving and scared', async (trait) => {
    const { world, a } = await meadow([forager(trait, { hunger: 1, berries: 3 })]);
    world.step(50);
    a.send('scare', { seconds: 10 });
    world.step(50);
    expect(a.vars.berries).toBe(3);
  });

  test('a quarter of the lazy look, on one roll that neither time nor a fright repeats', async () => {
    const { world } = await meadow([forager('lazy', { hunger: 19, berries: 1 }, { name: undefined, count: 600 })]);
    const fed = () => shareOf(world.creatures(), (one) => one.vars.berries === 0);
    world.step();
    const atFirst = fed();
    expect(Math.abs(atFirst - 0.25)).toBeLessThan(0.06);
    for (const one of world.creatures()) one.send('scare', { seconds: 0.3 });
    world.step(12);
    expect(fed()).toBe(atFirst);
  });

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

  test('under hunger 10 the lazy need no roll', async () => {
    const { world } = await meadow([forager('lazy', { hunger: 10.05, berries: 1 }, { name: undefined, count: 40 })]);
    world.step(7);
    expect(shareOf(world.creatures(), (one) => one.vars.berries === 0)).toBe(1);
  });
});

describe('the map', () => {
  test('it walks to the nearest food that is ripe and unclaimed', async () => {
    const { world, a, near } = await meadow([
      food('spent', [54, 50], { state: 'spent' }),
      food('taken', [50, 56]),
      food('far', [50, 30]),
      food('near', [40, 50]),
      bystander([50, 57], { state: 'eating' }),
      forager('loyal', { hunger: 30 }),
    ]);
    world.step(2);
    expect(a.vars.target).toBe(near.id);
    stepUntil(world, () => a.matches('eating'));
    expect(gap(a.at, near.at)).toBeLessThanOrEqual(2.5);
    expect(gap(a.at, near.at)).toBeGreaterThan(2.2);
  });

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

  test('if its food goes it picks again, and with none left it roams, still seeking', async () => {
    const { world, a, f, g } = await meadow([forager('loyal', { hunger: 30 }), food('f', [60, 50]), food('g', [20, 50])]);
    world.step(5);
    f.remove();
    world.step();
    expect(a.vars.target).toBe(g.id);
    g.remove();
    const from = a.at;
    world.step(10);
    expect(a.states).toEqual(['seeking']);
    expect(gap(from, a.at)).toBeGreaterThan(1);
  });
});

describe('a meal', () => {
  test('it stands still for 3 s while the food shrinks, gains 60, and the food is spent', async () => {
    const { world, a, f } = await meadow([forager('bold', { hunger: 30 }), food('f', [56, 50])]);
    stepUntil(world, () => a.matches('eating'));
    const { at, vars } = a.toJSON();
    world.step(15);
    expect([a.vars.eatProgress, f.vars.left, f.vars.eater]).toEqual([0.5, 0.5, a.id]);
    expect(stepUntil(world, () => !a.matches('eating'))).toBe(15);
    expect(a.at).toEqual(at);
    expect(a.vars.hunger).toBeCloseTo(vars.hunger - 0.3 + 60, 9);
    expect(a.vars.lastHungerGain).toBeCloseTo(60, 9);
    expect([a.states, f.states]).toEqual([['wandering'], ['spent']]);
  });

  test('the gain stops at 100, and lastHungerGain is what it really got', async () => {
    const { world, a } = await meadow([food('f', [50, 50]), forager('bold', { hunger: 44.3 }, { state: 'eating' })]);
    world.step(30);
    expect(a.vars).toMatchObject({ hunger: 100, lastHungerGain: expect.closeTo(56, 9) });
  });

  test('of two at one food, one eats', async () => {
    const rival = forager('loyal', { hunger: 30 }, { name: 'b' });
    const { world, a, b } = await meadow([food('f', [51, 50]), forager('loyal', { hunger: 30 }), rival]);
    for (let i = 0; i < 60; i++) {
      world.step();
      expect(b.matches('eating')).toBe(false);
    }
    expect([a.vars.hunger > 80, b.vars.hunger < 30]).toEqual([true, true]);
  });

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

  test('a pouch holds 8', async () => {
    const glutton = forager('sneaky', { berries: 8 }, { state: 'eating', params: { pickChance: 1 } });
    const { world, a } = await meadow([food('f', [50, 50]), glutton]);
    world.step(30);
    expect(a.vars.berries).toBe(8);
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

describe('starving', () => {
  test('at hunger 0 it loses 0.5 hp a second, then dies once, and the body stays', async () => {
    const { world, a } = await meadow([forager('bold', { hunger: 0, hp: 10.01 })]);
    const emitted = [];
    world.on('emit', ({ event }) => emitted.push(event));
    world.step(100);
    expect(a.vars.hp).toBeCloseTo(5.01, 9);
    expect(stepUntil(world, () => a.matches('dead'))).toBe(101);
    const { at } = a;
    a.send('scare', { seconds: 5 });
    world.step(100);
    expect(a.toJSON()).toMatchObject({ at, states: ['dead'], vars: { hp: 0, deathCause: 'starvation' } });
    expect(emitted).toEqual(['died']);
  });

  test('death at a meal frees the food', async () => {
    const { world, a, f } = await meadow([food('f', [50, 50]), forager('bold', { hunger: 0, hp: 0.5 }, { state: 'eating' })]);
    world.step(15);
    expect(a.states).toEqual(['dead']);
    expect(f.toJSON()).toMatchObject({ states: ['ripe'], vars: { eater: null, left: 1 } });
  });
});

describe('a scare', () => {
  test.each(['wandering', 'seeking', 'eating'])('takes it from %s; it roams past food, then wanders', async (state) => {
    const { world, a } = await meadow([food('f', [50, 50]), forager('loyal', { hunger: 30 }, { state })]);
    a.send('scare', { seconds: 2 });
    world.step();
    expect(a.states).toEqual(['scared']);
    expect(stepUntil(world, () => !a.matches('scared'))).toBe(20);
    expect(a.states).toEqual(['wandering']);
    expect(gap(a.at, [50, 50])).toBeGreaterThan(1);
  });

  test.each([
    [5, 1, 40],
    [2, 5, 50],
  ])('of %i s and, a second later, %i s, the longer counts', async (first, second, steps) => {
    const { world, a } = await meadow([forager('loyal', {})]);
    a.send('scare', { seconds: first });
    world.step(10);
    a.send('scare', { seconds: second });
    world.step();
    expect(stepUntil(world, () => !a.matches('scared'))).toBe(steps);
  });

  test('a meal is dropped with no gain, and the food is whole and free', async () => {
    const { world, a, f } = await meadow([food('f', [50, 50]), forager('loyal', { hunger: 30 }, { state: 'eating' })]);
    world.step(29);
    a.send('scare', { seconds: 5 });
    world.step(2);
    expect(a.vars).toMatchObject({ hunger: expect.closeTo(29.69, 9), eatProgress: 0, lastHungerGain: 0 });
    expect(f.toJSON()).toMatchObject({ states: ['ripe'], vars: { eater: null, left: 1 } });
  });

  test.each(['sneaky', 'lazy'])('the %s eat a berry only under hunger 10, and stay scared', async (trait) => {
    const scared = { state: 'scared', name: undefined, count: 20 };
    const { world } = await meadow([forager(trait, { hunger: 10.105, berries: 1, fright: 9 }, scared)]);
    const fed = () => shareOf(world.creatures(), (one) => one.vars.berries === 0 && one.matches('scared'));
    world.step(10);
    expect(fed()).toBe(0);
    world.step();
    expect(fed()).toBe(1);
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
