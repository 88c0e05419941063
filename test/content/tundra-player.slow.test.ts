import { describe, expect, it } from 'vitest';
import { expectOdds, overSeeds, scene, STEADY, UNAWARE } from './tundra-scene.ts';

describe('being noticed', () => {
  it.each([
    ['wolf', 'patrolling', { activity: 'chopping' }, 0.06],
    ['wolf', 'patrolling', { activity: 'foraging' }, 0.03],
    ['wolf', 'patrolling', { activity: 'traveling' }, 0.02],
    ['wolf', 'patrolling', { activity: 'hunting' }, 0.01],
    ['wolf', 'patrolling', { activity: 'resting' }, 0.006],
    ['wolf', 'patrolling', { activity: 'whittling' }, 0.02],
    ['wolf', 'patrolling', { bleeding: true }, 0.04],
    ['wolf', 'patrolling', { carryingMeat: true }, 0.03],
    ['wolf', 'patrolling', { activity: 'chopping', bleeding: true, carryingMeat: true }, 0.15],
    ['wolf', 'resting', {}, 0.006],
    ['bear', 'resting', {}, 0.02],
  ])('by a %s that is %s, with %j, has chance %d a minute', (species, state, signals, chance) => {
    const { herd, player } = scene(['o']);
    player([0, 0], signals);
    const predator = herd(species, { state });
    expect(predator.read('noticeChance')).toBeCloseTo(chance, 10);
    expect(predator.read('noticeChanceOver', 10)).toBeCloseTo(1 - (1 - chance) ** 10, 10);
  });

  it.each([['wolf', 0.35], ['bear', 0.35]])('makes a %s stalk, and then attack with chance %d', (species, daring) => {
    const trials = overSeeds(250, (seed) => {
      const { world, herd, player, emitted } = scene(['o'], seed);
      herd(species, { state: 'patrolling', hunger: 0.4 });
      player([0, 0], { activity: 'chopping', carryingMeat: true });
      while (world.tick < 10 && world.creatures('stalked').length === 0) world.step();
      return { noticed: world.creatures('stalked').length > 0, met: emitted('encounter').length > 0 };
    });
    expectOdds(trials.map(({ noticed }) => noticed), 1 - 0.91 ** 10);
    expectOdds(trials.filter(({ noticed }) => noticed).map(({ met }) => met), daring);
  });

  it('never happens from another tile, and the tension fades from 0.5 in 50 minutes', () => {
    const { world, herd, player, until } = scene(['oo']);
    const bear = herd('bear', { params: { ...STEADY, baseNotice: 1, mostNotice: 1, denDefense: 0 } });
    const you = player([1, 0]);
    world.step(20);
    expect(world.creatures('stalked')).toEqual([]);
    you.place([0, 0]);
    world.step();
    you.place([1, 0]);
    const [tension] = world.creatures('stalked');
    expect(tension.vars).toEqual({ severity: 0.5, description: 'A bear has your scent.', herd: bear.id });
    expect(until(() => !tension.exists)).toBe(21 + 50);
  });
});

describe('an encounter', () => {
  function walkOnto(species, size) {
    const stage = scene(['oo']);
    const predator = stage.herd(species, { state: 'feeding', size, hunger: 0.5, params: UNAWARE });
    const you = stage.player([1, 0]);
    you.send('walk', { to: [0, 0] });
    stage.until(() => you.x === 0);
    return { ...stage, predator, you, count: () => stage.emitted('encounter').length };
  }

  it.each(['wolf', 'bear'])('with a feeding %s comes at once, and not again until the two have parted', (species) => {
    const { world, predator, you, emitted, count } = walkOnto(species, 1);
    expect(emitted('encounter')).toMatchObject([{ tick: world.tick, data: { herd: predator.id, defending: true } }]);
    world.step(20);
    expect(count()).toBe(1);
    for (const x of [1, 0]) {
      you.place([x, 0]);
      world.step();
    }
    expect(count()).toBe(2);
  });
});

describe('hunting', () => {
  function search(rows, seed, minutes, ...herds) {
    const stage = scene(rows, seed);
    const prey = herds.map((options) => stage.herd('bison', { hunger: 0.4, size: 5, ...options }));
    const you = stage.player();
    you.send('search', { minutes });
    stage.world.step();
    return { ...stage, prey, you, found: stage.emitted('found')[0]?.data };
  }

  it('does not begin until the player searches', () => {
    const { world, herd, player, events } = scene(['o']);
    herd('bison', { hunger: 0.5 });
    player();
    world.step(60);
    expect(events.filter(({ type }) => type !== 'spawn')).toEqual([]);
  });

  it.each([['grazing', 1, 60, 100], ['resting', 0.5, 40, 70], ['fleeing', 0.1, 100, 100]])('finds a %s herd by its visibility, at its distance', (state, base, near, far) => {
    const trials = overSeeds(200, (seed) => search(['o'], seed, 30, { state }).found);
    expectOdds(trials, (30 / 45) * base * 1.15);
    const found = trials.filter(Boolean);
    expect(found.filter(({ distance }) => distance < near || distance > far)).toEqual([]);
  });

  it('picks the member by chance', () => {
    expect(new Set(overSeeds(60, (seed) => search(['o'], seed, 60, {}).found.member)).size).toBe(5);
  });

  it('tries each herd on the tile, and gives the first found', () => {
    const trials = overSeeds(200, (seed) => search(['o'], seed, 20, {}, {}).found?.herd);
    const odds = (20 / 45) * 1.15;
    expectOdds(trials.map((id) => id === 1), odds);
    expectOdds(trials.map((id) => id === 2), (1 - odds) * odds);
  });

  it('falls back on the small game of the terrain', () => {
    const animals = (row) => new Set(overSeeds(60, (seed) => search([row], seed, 15).emitted('smallGame')[0].data.animal));
    expect(animals('o')).toEqual(new Set(['rabbit', 'ptarmigan', 'fox']));
    expect(animals('f')).toEqual(new Set(['squirrel', 'grouse', 'rabbit', 'fox']));
    expect(animals('i')).toEqual(new Set(['fish']));
  });

  it.each([['miss', 0], ['kill', 1]])('makes the herd flee from a %s, with %d dead', (report, dead) => {
    const { world, you, prey, found } = search(['oo'], 1, 60, {});
    you.send(report);
    you.send(report);
    world.step();
    expect([prey[0].at, prey[0].members.length]).toEqual([[1, 0], 5 - dead]);
    expect(prey[0].members.some(({ id }) => id === found.member)).toBe(dead === 0);
    expect(world.near([0, 0], 0, 'carcass')).toHaveLength(dead);
  });

  it('splits off a wounded member, whose trail can be followed until it fades', () => {
    const { world, you, prey, found, until } = search(['oooo'], 1, 60, { state: 'resting', params: STEADY });
    you.send('wound', { severity: 0.8 });
    world.step();
    const straggler = world.creatures('bison')[1];
    const [trail] = world.creatures('wounded-prey');
    expect(prey[0].members).toHaveLength(4);
    expect(straggler.toJSON()).toMatchObject({ at: [1, 0], territory: [[1, 0]], states: ['fleeing'], members: [{ id: found.member }], vars: { hunger: 0.4 } });
    expect(trail.vars).toEqual({ severity: 0.8, description: 'A wounded bison ran east.', herd: straggler.id, lastTile: [1, 0], direction: 'east' });
    world.step();
    expect([straggler.at, trail.vars.lastTile]).toEqual([[2, 0], [1, 0]]);
    you.place([1, 0]);
    world.step();
    expect(trail.vars.lastTile).toEqual([2, 0]);
    expect(until(() => !trail.exists)).toBe(2 + 200);
  });

  it('moves the last member too, and keeps the range for the herd to return to', () => {
    const { world, you, prey, found } = search(['ooo'], 1, 60, { size: 1 });
    you.send('wound');
    world.step(2);
    expect(prey[0].exists).toBe(false);
    expect(world.creatures('bison').map(({ at, members }) => [at, members[0].id])).toEqual([[[2, 0], found.member]]);
    expect(world.creatures('empty-range').map(({ territory }) => territory)).toEqual([[[0, 0]]]);
  });

  it('leaves a wounded member on the tile if it has nowhere to go', () => {
    const { world, you } = search(['o'], 1, 60, {});
    you.send('wound');
    world.step(3);
    expect(world.near([0, 0], 0, 'bison').map(({ members }) => members.length)).toEqual([4, 1]);
  });
});
