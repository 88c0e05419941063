import { describe, expect, it } from 'vitest';
import { expectOdds, overSeeds, scene } from './tundra-scene.ts';

const PAIR = [[0, 0], [1, 0]];
const OBLIVIOUS = { baseVigilance: 0, herdVigilance: 0 };
const SURE = { leastCatch: 1, mostCatch: 1 };

describe('a pack', () => {
  it.each([
    [3, 0.7, {}, false, 0.35],
    [3, 0.71, {}, false, 0.55],
    [3, 0.91, {}, false, 0.75],
    [3, 0, { bleeding: true }, false, 0.5],
    [3, 0, { carryingMeat: true }, false, 0.45],
    [3, 0, { mobility: 0.5 }, false, 0.35],
    [3, 0, { mobility: 0.49 }, false, 0.55],
    [3, 0, {}, true, 0.45],
    [8, 1, {}, false, 0.9],
  ])('of %d at hunger %d, facing %j, night %s, has boldness %d', (size, hunger, signals, night, boldness) => {
    const { world, herd, player } = scene(['o']);
    player([0, 0], signals);
    world.set({ night });
    expect(herd('wolf', { size, hunger }).read('boldness')).toBeCloseTo(boldness, 10);
  });

  it.each([
    ['blood', 0.55, [0, 0], { bleeding: true }, 0.4],
    ['meat', 0.55, [0, 0], { carryingMeat: true }, 0.3],
    ['both', 0.55, [0, 0], { bleeding: true, carryingMeat: true }, 0.7],
    ['nothing to smell', 0.55, [0, 0], {}, 0],
    ['too little hunger', 0.45, [0, 0], { bleeding: true }, 0],
    ['a player outside its territory', 0.55, [1, 1], { bleeding: true }, 0],
    ['a player three tiles off', 0.55, [0, 1], { bleeding: true }, 0],
  ])('is pulled by scent: %s', (_, hunger, at, signals, odds) => {
    const pulled = overSeeds(odds > 0 ? 200 : 25, (seed) => {
      const { world, herd, player } = scene(['oooo', 'ooww'], seed);
      const pack = herd('wolf', { state: 'patrolling', hunger, territory: [[2, 0], [3, 0], [1, 0], [0, 0], [0, 1]] });
      player(at, signals);
      world.step(11);
      return pack.x === 1;
    });
    expectOdds(pulled, odds);
  });
});

describe('a hunt', () => {
  function hunt(rows, seed, pack, prey) {
    const stage = scene(rows, seed);
    const bison = stage.herd('bison', { hunger: 0.4, size: 3, ...prey });
    return { ...stage, bison, wolves: stage.herd('wolf', { state: 'hunting', hunger: 0.5, size: 3, ...pack }) };
  }

  it.each([
    ['wolf', 5, 0.7, 0.48],
    ['wolf', 5, 0.71, 0.66],
    ['wolf', 5, 0.91, 0.84],
    ['wolf', 20, 0, 0.2],
    ['bear', 1, 0, 0.336],
  ])('gives %s, %d strong at hunger %d, stealth %d', (species, size, hunger, stealth) => {
    expect(scene(['o']).herd(species, { size, hunger }).read('stealth')).toBeCloseTo(stealth, 10);
  });

  it.each([
    [3, 1, { speed: 1, condition: 0.7 }, 0.3],
    [3, 1, { speed: 0.5, condition: 1 }, 0.5],
    [3, 1, { speed: 1.5, condition: 1 }, 0.15],
    [3, 1, { speed: 1, condition: 0.69 }, 0.5],
    [3, 1, { speed: 1.5, condition: 0.39 }, 0.65],
    [4, 8, { speed: 1, condition: 1 }, 0.45],
    [3, 9, { speed: 1, condition: 1 }, 0.4],
    [3, 1, { speed: 3, condition: 1 }, 0.1],
    [4, 1, { speed: 1, condition: 0.1 }, 0.7],
  ])('lets %d wolves catch one of %d like %j with chance %d', (size, count, member, chance) => {
    const { wolves, bison } = hunt(['o'], 1, { size }, { members: Array(count).fill(member) });
    expect(wolves.read('catchChance', bison)).toBeCloseTo(chance, 10);
  });

  it('ends in a kill as often as stealth, vigilance and the catch say, and the prey flees either way', () => {
    const killed = overSeeds(500, (seed) => {
      const { world, wolves, bison } = hunt(['oo'], seed, { size: 4 }, { members: Array(3).fill({ speed: 1, condition: 0.6 }) });
      world.step(3);
      expect([bison.at, wolves.states]).toEqual([[1, 0], [bison.members.length === 2 ? 'feeding' : 'patrolling']]);
      return wolves.matches('feeding');
    });
    // Of two uniform draws, that with the lower top wins with half the ratio of the tops.
    expectOdds(killed, ((0.42 * 1.2) / (0.5 + 0.25 * Math.log(4)) / 2) * 0.65);
  });

  it('names its victim to the game', () => {
    const members = [{ speed: 1.1 }, { speed: 0.9 }];
    const { world, bison, emitted } = hunt(['oo'], 1, { params: SURE }, { members, params: OBLIVIOUS });
    const [strong, weak] = bison.members;
    world.step(2);
    expect([emitted('kill')[0].data.victim, bison.members]).toEqual([weak.id, [strong]]);
  });

  it.each([[0.85, 0.4, 200], [0.75, 0, 25]])('at hunger %d follows prey that noticed with chance %d, for one more try', (hunger, odds, trials) => {
    const followed = overSeeds(trials, (seed) => {
      const { world, wolves, bison, entered } = hunt(['ooo'], seed, { hunger, params: { stealthFactor: 0, leastStealth: 0 } }, {});
      world.step(6);
      expect([wolves.states, entered(bison, 'fleeing').length]).toEqual([['patrolling'], 1 + wolves.x]);
      return wolves.x === 1;
    });
    expectOdds(followed, odds);
  });
});

describe('a bear', () => {
  it.each([
    [0.8, [1, 0], {}, 0.15],
    [0.81, [1, 0], {}, 0.45],
    [0.96, [1, 0], {}, 0.75],
    [0, [1, 0], { bleeding: true }, 0.25],
    [0, [1, 0], { mobility: 0.4 }, 0.3],
    [0, [0, 0], { carryingMeat: true }, 0.35],
  ])('at hunger %d on %j, facing %j, has aggression %d', (hunger, at, signals, aggression) => {
    const { herd, player } = scene(['oo']);
    player(at, signals);
    expect(herd('bear', { hunger, at, territory: PAIR }).read('aggression')).toBeCloseTo(aggression, 10);
  });

  it('is a little easier to see than wolves', () => {
    const { herd } = scene(['o']);
    expect([herd('bear').read('visibility'), herd('wolf').read('visibility')]).toEqual([0.4, 0.3]);
  });
});
