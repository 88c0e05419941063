import { describe, expect, it } from 'vitest';
import { expectOdds, overSeeds, scene, STEADY, UNAWARE } from './tundra-scene.ts';

const PAIR = [[0, 0], [1, 0]];
const ROW = [...PAIR, [2, 0]];
const OBLIVIOUS = { baseVigilance: 0, herdVigilance: 0 };
const SURE = { leastCatch: 1, mostCatch: 1 };

describe('a pack', () => {
  it('patrols above hunger 0.6 for 120 minutes, walks home, and lies up for 30', () => {
    const { world, herd, entered, moves } = scene(['oo']);
    const pack = herd('wolf', { hunger: 0.5955, territory: PAIR, members: [{ speed: 0.95 }] });
    world.step(126);
    expect([entered(pack, 'patrolling'), entered(pack, 'resting'), pack.at]).toEqual([[5], [126], [0, 0]]);
    pack.send('threat');
    world.step(120);
    pack.place([1, 0]);
    // Sent out on step 127, it turns for home on 247, and a crossing takes it 11 minutes.
    expect(moves(pack, 40)).toEqual([[258, 0, 0]]);
    expect(pack.states).toEqual(['resting']);
    world.step(5);
    expect(entered(pack, 'patrolling')).toEqual([5, 127, 288]);
  });

  it('gives up a patrol below hunger 0.3', () => {
    const { world, herd } = scene(['o']);
    const packs = [0.29, 0.31].map((hunger) => herd('wolf', { state: 'patrolling', hunger }));
    world.step();
    expect(packs.map(({ states }) => states[0])).toEqual(['resting', 'patrolling']);
  });

  it('feeds for 60 minutes, then rests where it is', () => {
    const { herd, entered, moves } = scene(['oo']);
    const pack = herd('wolf', { state: 'feeding', at: [1, 0], territory: PAIR });
    expect([moves(pack, 100), entered(pack, 'resting')]).toEqual([[], [61]]);
  });

  it.each([[0.39, []], [0.41, [11]]])('at hunger %d, on entering a tile with prey, hunts on steps %j', (hunger, steps) => {
    const { world, herd, entered } = scene(['oo']);
    const pack = herd('wolf', { state: 'patrolling', hunger, territory: PAIR, params: STEADY });
    herd('bison', { at: [1, 0] });
    world.step(15);
    expect(entered(pack, 'hunting')).toEqual(steps);
  });

  it('rolls boldness on entering the tile of the player, and hunts only if no encounter starts', () => {
    const met = overSeeds(200, (seed) => {
      const { world, herd, player, emitted } = scene(['oo'], seed);
      const pack = herd('wolf', { state: 'patrolling', hunger: 0.45, size: 4, territory: PAIR, params: UNAWARE });
      herd('bison', { at: [1, 0] });
      player([1, 0]);
      world.step(11);
      expect(pack.matches('hunting')).toBe(emitted('encounter').length === 0);
      return !pack.matches('hunting');
    });
    expectOdds(met, 0.4);
  });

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

  it('takes the weakest, leaves a carcass, and tells the game and a player who is there', () => {
    const members = [{ speed: 1.1 }, { speed: 0.9 }];
    const { world, wolves, bison, emitted, story, player } = hunt(['oo'], 1, { params: { ...SURE, ...UNAWARE } }, { members, params: OBLIVIOUS });
    const [strong, weak] = bison.members;
    player();
    world.step(2);
    expect(emitted('kill')).toMatchObject([{ creature: wolves.id, data: { prey: bison.id, victim: weak.id } }]);
    expect([bison.members, wolves.vars.hunger, wolves.states]).toEqual([[strong], 0, ['feeding']]);
    expect(world.near([0, 0], 0, 'carcass').map(({ vars }) => vars.animal)).toEqual(['wildlife:bison']);
    expect(story()).toEqual(['The wolf pack brings down a bison.']);
  });

  it('removes a herd with its last member, and emits the kill with nobody watching', () => {
    const { world, bison, emitted, story } = hunt(['oo'], 1, { params: SURE }, { size: 1, params: OBLIVIOUS });
    world.step(3);
    expect([bison.exists, emitted('kill').length, story()]).toEqual([false, 1, []]);
  });

  it('tells a player of a miss', () => {
    const { world, story, player } = hunt(['oo'], 1, { params: { leastCatch: 0, mostCatch: 0, ...UNAWARE } }, { params: OBLIVIOUS });
    player();
    world.step(3);
    expect(story()).toEqual(['A bison outruns the wolf pack.', 'The bison fled east.']);
  });

  it.each([
    ['the prey leaves', ({ bison }) => bison.place([1, 0])],
    ['the prey is gone', ({ bison }) => bison.remove()],
    ['the pack is threatened', ({ wolves }) => wolves.send('threat')],
  ])('is dropped when %s', (_, happen) => {
    const stage = hunt(['oo'], 1, { params: SURE }, { params: OBLIVIOUS });
    happen(stage);
    stage.world.step();
    expect([stage.wolves.states, stage.wolves.vars.target]).toEqual([['patrolling'], null]);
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

  it('does not wait for cornered prey to move', () => {
    const { world, wolves } = hunt(['o'], 1, { hunger: 0.9, params: { stealthFactor: 0, leastStealth: 0, followChance: 1 } }, {});
    world.step(3);
    expect(wolves.states).toEqual(['patrolling']);
  });
});

describe('a bear', () => {
  it('forages its territory above hunger 0.5, and rests below 0.3', () => {
    const { herd, entered, moves } = scene(['ooo']);
    const bear = herd('bear', { hunger: 0.4964, territory: ROW });
    expect(moves(bear, 110).slice(0, 3)).toEqual([[16, 1, 0], [26, 2, 0], [36, 1, 0]]);
    // 5 minutes at +0.0008 reach 0.5004; 92 more at -0.0022 reach 0.298.
    expect([entered(bear, 'foraging'), entered(bear, 'resting')]).toEqual([[5], [97]]);
  });

  it('roams for 60 minutes after a threat', () => {
    const { herd, entered, moves } = scene(['ooo']);
    const bear = herd('bear', { territory: ROW });
    bear.send('threat');
    expect(moves(bear, 100)).toHaveLength(6);
    expect([entered(bear, 'patrolling'), entered(bear, 'resting')]).toEqual([[1], [61]]);
  });

  it.each([[[0, 0], 0.7], [[1, 0], 0]])('resting at %j, defends its home with chance %d a minute', (at, odds) => {
    const defended = overSeeds(200, (seed) => {
      const { world, herd, player, emitted } = scene(['oo'], seed);
      herd('bear', { at, territory: PAIR, params: UNAWARE });
      player(at);
      world.step();
      return emitted('encounter').some(({ data }) => data.defending);
    });
    expectOdds(defended, odds);
  });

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

  it('rolls aggression while foraging beside the player', () => {
    const charged = overSeeds(200, (seed) => {
      const { world, herd, player } = scene(['o'], seed);
      const bear = herd('bear', { state: 'foraging', hunger: 0.6, params: UNAWARE });
      player();
      world.step();
      return bear.matches('charging');
    });
    expectOdds(charged, 0.35);
  });

  it.each([
    ['the game answers', (you) => you.send('answer')],
    ['the player leaves', (you) => you.place([1, 0])],
  ])('charges, asking for one encounter, until %s', (_, end) => {
    const { world, herd, player, emitted } = scene(['oo']);
    const bear = herd('bear', { state: 'charging', params: UNAWARE });
    const you = player();
    world.step(200);
    expect([bear.states, emitted('encounter').map(({ data }) => data)]).toEqual([['charging'], [{ herd: bear.id, defending: false }]]);
    end(you);
    world.step();
    expect(bear.states).toEqual(['patrolling']);
  });

  it('uses up a carcass once no other predator feeds at it, and rests 90 minutes later', () => {
    const { world, herd, entered, until } = scene(['o']);
    herd('wolf', { state: 'feeding' });
    const bear = herd('bear', { state: 'foraging', hunger: 0.7 });
    const carcass = world.spawn({ species: 'carcass' });
    expect(until(() => bear.matches('feeding'))).toBe(61);
    expect([carcass.exists, bear.vars.hunger]).toEqual([false, 0]);
    world.step(100);
    expect(entered(bear, 'resting')).toEqual([61 + 91]);
  });

  it('is a little easier to see than wolves', () => {
    const { herd } = scene(['o']);
    expect([herd('bear').read('visibility'), herd('wolf').read('visibility')]).toEqual([0.4, 0.3]);
  });
});
