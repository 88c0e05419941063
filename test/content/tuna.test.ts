import { describe, expect, test } from 'vitest';
import { at, sea, speedOf, still, tuna, velocityOf } from './sea.ts';
import { gap, shareOf, stage, start, stepUntil } from './wildlife.ts';

const moored = (params = {}) => still('tuna', 't', 0, 0, params);
const degreesBetween = ([ax, ay], [bx, by]) => Math.abs((Math.atan2(ax * by - ay * bx, ax * bx + ay * by) * 180) / Math.PI);

describe('patrolling', () => {
  test('it swims at its base speed, 80% of the way sideways', async () => {
    const { world, t } = await sea([tuna()]);
    const moves = Array.from({ length: 18_000 }, () => velocityOf(world, t));
    const total = (of) => moves.reduce((sum, move) => sum + of(move), 0);
    expect(total(([x]) => Math.abs(x)) / total(([x, y]) => Math.abs(x) + Math.abs(y))).toBeCloseTo(0.8, 1);
    expect(total((move) => Math.hypot(...move)) / moves.length / 180).toBeCloseTo(1, 1);
  });

  test('it glances on 5% of steps, within 45° to either side', async () => {
    const { world, t } = await sea([tuna()]);
    const glances = Array.from({ length: 10_000 }, () => (world.step(), t.read('glance')));
    expect(shareOf(glances, (glance, i) => glance !== glances[i - 1])).toBeCloseTo(0.05, 2);
    expect(Math.max(...glances)).toBeCloseTo(44.5, 0);
    expect(Math.min(...glances)).toBeCloseTo(-44.5, 0);
  });

  test('every 5 to 11 s it turns by 30° to 90°', async () => {
    const { world, t } = await sea([moored()]);
    for (let turn = 0; turn < 20; turn++) {
      const course = t.read('course');
      const seconds = stepUntil(world, () => t.read('course')[0] !== course[0]) / 60;
      expect(Math.abs(seconds - 8)).toBeLessThanOrEqual(3);
      expect(Math.abs(degreesBetween(course, t.read('course')) - 60)).toBeLessThanOrEqual(30);
    }
  });

  test('after 300 to 1300 px it turns about', async () => {
    const { world, t } = await sea([tuna({ params: { turnMin: 0, turnMax: 0 } })]);
    const legs = Array.from({ length: 25 }, () => {
      const course = t.read('course');
      let length = 0;
      while (degreesBetween(course, t.read('course')) < 179) length += speedOf(world, t) / 60;
      return length;
    });
    for (const leg of legs) expect(Math.abs(leg - 800)).toBeLessThan(507);
    expect(Math.max(...legs) - Math.min(...legs)).toBeGreaterThan(600);
  });
});

describe('prey', () => {
  test.each([
    ['fry', 300],
    ['true-fry', 200],
    ['fertilized-egg', 120],
    ['fish-egg', 80],
    ['minnow', 300],
  ])('%s is seen within %i px', async (species, range) => {
    const minnow = { 'species/minnow.json': { id: 'minnow', behavior: 'drifting', traits: ['tuna-prey'] } };
    const { world, t, p } = await sea([moored(), still(species, 'p', range + 1)], minnow);
    world.step(5);
    expect(t.states).toEqual(['patrolling']);
    p.place(at(range - 1));
    world.step();
    expect([t.states, t.vars.target]).toEqual([['hunting'], p.id]);
  });

  test('krill is never seen', async () => {
    const { world, t } = await sea([moored(), still('krill', 'k', 10)]);
    world.step(30);
    expect(t.states).toEqual(['patrolling']);
  });

  test.each([
    ['fry', { size: 20, speed: 90 }, 3 * 0.75 * 1.2 * 1.1],
    ['fry', { size: 41, speed: 400 }, 3 * 0.75],
    ['true-fry', { size: 15, speed: 180 }, 2 * 0.75 * 1.2],
    ['fertilized-egg', { size: 14, speed: 0 }, 1.5 * 0.75 * 1.2],
    ['fish-egg', { size: 40, speed: 180 }, 1.2 * 0.75 * 1.2],
  ])('%s with %o at 150 px scores %f', async (species, params, score) => {
    const { t, p } = await sea([tuna(), still(species, 'p', 150, 0, params)]);
    expect(t.read('score', p)).toBeCloseTo(score, 9);
  });

  test('it takes the best, not the nearest', async () => {
    const { world, t, fry } = await sea([tuna(), still('fish-egg', 'egg', 60), still('fry', 'fry', -250)]);
    world.step();
    expect(t.vars.target).toBe(fry.id);
  });
});

describe('hunting', () => {
  test('it closes in at 1.5 times its speed', async () => {
    const { world, t, p } = await sea([tuna(), still('fry', 'p', 290)]);
    world.step(45);
    expect(velocityOf(world, t)).toEqual([expect.closeTo(270, -1), expect.closeTo(0, 0)]);
    expect(stepUntil(world, () => !p.exists)).toBeLessThan(30);
  });

  test('it patrols again when its target is gone', async () => {
    const { world, t, p } = await sea([tuna(), still('fry', 'p', 200)]);
    world.step(3);
    p.remove();
    world.step();
    expect([t.states, t.vars.target]).toEqual([['patrolling'], null]);
  });

  test('nearer than 40 px it eats, and leaves a poop and three bubbles', async () => {
    const { world, t, p } = await sea([moored(), still('fry', 'p', 40)]);
    world.step(5);
    expect(t.states).toEqual(['hunting']);
    p.place(at(39.9));
    world.step();
    expect(t.toJSON()).toMatchObject({ states: ['feeding'], vars: { kills: 1, target: null } });
    expect([p.exists, world.creatures('poop').length, world.creatures('bubble').length]).toEqual([false, 1, 3]);
  });

  test('of two tuna at one prey, one eats', async () => {
    const { world, t, u } = await sea([moored(), still('tuna', 'u', 40), still('fry', 'p', 20)]);
    world.step(2);
    expect([t.vars.kills, u.vars.kills, u.states]).toEqual([1, 0, ['patrolling']]);
  });

  test('it gives up beyond 450 px', async () => {
    const { world, t, p } = await sea([moored(), still('fry', 'p', 200)]);
    world.step();
    p.place(at(450));
    world.step();
    expect(t.states).toEqual(['hunting']);
    p.place(at(451));
    world.step();
    expect([t.states, t.vars.target]).toEqual([['patrolling'], null]);
  });

  /** A tuna after a fry `distance` px off, when another turns up as far away that is `better` times as good. */
  async function tempted(distance, better) {
    const cast = await sea([moored(), still('fry', 'p', distance)]);
    cast.world.step();
    return { ...cast, other: cast.world.spawn(still('fry', 'other', -distance, 0, { weight: 3 * better })) };
  }

  test('it switches to prey that scores 20% more, a second after each choice', async () => {
    const { world, t, other } = await tempted(81, 1.21);
    expect(stepUntil(world, () => t.vars.target === other.id)).toBe(60);
    const best = world.spawn(still('fry', 'best', 0, 81, { weight: 9 }));
    expect(stepUntil(world, () => t.vars.target === best.id)).toBe(60);
  });

  test.each([
    ['the other scores only 19% more', 200, 1.19],
    ['it is within 80 px', 80, 3],
  ])('it keeps its target if %s', async (_, distance, better) => {
    const { world, t, p } = await tempted(distance, better);
    world.step(130);
    expect(t.vars.target).toBe(p.id);
  });

  test.each([
    ['as far ahead as the chase would take', 180, 1],
    ['3 s ahead at most', 10, 3],
  ])('it aims %s', async (_, speed, seconds) => {
    const sinking = { ...still('fish-egg', 'p', 270, -1, { speed: 60, scatter: 0, seenWithin: 300 }) };
    const { world, t } = await sea([sinking, tuna({ params: { speed, smoothing: 0 } })]);
    const [x, y] = velocityOf(world, t);
    expect(y / x).toBeCloseTo((60 * seconds) / 270, 3);
  });

  test('aggression weighs its target against the other forces', async () => {
    const slopeAt = async (aggression) => {
      const params = { aggression, depth: 1, smoothing: 0 };
      const { world, t } = await sea([tuna({ params }), still('fry', 'p', 250)]);
      const [x, y] = velocityOf(world, t);
      return y / x;
    };
    expect((await slopeAt(1)) / (await slopeAt(2))).toBeCloseTo(2, 6);
  });
});

describe('feeding', () => {
  async function fed() {
    const cast = await sea([moored(), still('fry', 'p', 10), still('fry', 'next', 200)]);
    stepUntil(cast.world, () => cast.t.matches('feeding'));
    return cast;
  }

  test('it feeds for 180 steps, and hunts 60 steps after that', async () => {
    const { world, t } = await fed();
    expect(stepUntil(world, () => t.matches('patrolling'))).toBe(180);
    expect(stepUntil(world, () => t.matches('hunting'))).toBe(60);
  });

  test('a flight does not shorten the 240 steps', async () => {
    const { world, t } = await fed();
    const squid = world.spawn(still('squid', 's', 500));
    world.step(20);
    expect(t.states).toEqual(['fleeing']);
    squid.remove();
    expect(stepUntil(world, () => t.matches('hunting'))).toBe(220);
  });

  test('it drifts at 0.3 times its speed', async () => {
    const { world, t } = await sea([tuna({ state: 'feeding' })]);
    world.step(120);
    expect(speedOf(world, t)).toBeCloseTo(54, 1);
  });
});

describe('fleeing', () => {
  test.each(['patrolling', 'hunting', 'feeding'])('a squid within 850 px takes it from %s', async (state) => {
    const { world, t } = await sea([tuna({ state }), still('squid', 's', 849)]);
    world.step();
    expect([t.states, t.vars.alertness]).toEqual([['fleeing'], 1]);
  });

  test('it does not bite on the step it sees a squid, and forgets its target', async () => {
    const { world, t, p, s } = await sea([moored(), still('fry', 'p', 10), still('squid', 's', 851)]);
    world.step();
    expect(t.states).toEqual(['hunting']);
    s.place(at(850));
    world.step();
    expect(t.toJSON()).toMatchObject({ states: ['fleeing'], vars: { kills: 0, target: null } });
    expect(p.exists).toBe(true);
  });

  test('it swims at 1.2 times its speed, away from near and far squid alike', async () => {
    const squid = [still('squid', 'a', -100), still('squid', 'b', 0, 700)];
    const { world, t } = await sea([tuna({ params: { smoothing: 0 } }), ...squid]);
    const each = 216 / Math.SQRT2;
    expect(velocityOf(world, t)).toEqual([expect.closeTo(each, 3), expect.closeTo(-each, 3)]);
  });

  test.each([
    ['on both sides', [still('squid', 'a', -300), still('squid', 'b', 300)]],
    ['above and below', [still('squid', 'a', 0, -300), still('squid', 'b', 0, 300)]],
    ['on top of it', [still('squid', 'a', 0)]],
  ])('it gets away from squid %s, and patrols once out of range', async (_, squid) => {
    const { world, t } = await sea([tuna(), ...squid]);
    stepUntil(world, () => t.matches('patrolling'), 300);
    expect(Math.min(...squid.map((one) => gap(one.at, t.at)))).toBeGreaterThan(850);
  });
});

describe('the forces of every state', () => {
  test('it makes for mid-water, and keeps off the edges', async () => {
    const { world, t } = start(await stage('ocean', { spawn: [{ species: 'tuna', name: 't', at: [5, 5] }] }));
    world.step(1800);
    const places = Array.from({ length: 7200 }, () => (world.step(), t.at));
    const { width, height } = world.space;
    expect(shareOf(places, ([, y]) => Math.abs(y / height - 0.5) < 0.25)).toBeGreaterThan(0.8);
    expect(shareOf(places, ([x]) => x > 25 && x < width - 25)).toBe(1);
  });

  test('they do not keep it from prey in a corner', async () => {
    const spawn = [
      { species: 'tuna', name: 't', at: [150, 150] },
      { species: 'fry', at: [0, 0], params: { speed: 0 } },
    ];
    const { world, t } = start(await stage('ocean', { spawn }));
    expect(stepUntil(world, () => t.matches('feeding'))).toBeLessThan(120);
  });

  test('two tuna on one course move apart', async () => {
    const alike = { vars: { course: [1, 0] }, params: { glanceChance: 0 } };
    const { world, t, u } = await sea([tuna(alike), tuna({ ...alike, name: 'u', at: at(0, 10) })]);
    world.step(60);
    expect(gap(t.at, u.at)).toBeGreaterThan(60);
  });

  test('its velocity never jumps', async () => {
    const { world, t } = await sea([tuna()]);
    const moves = Array.from({ length: 2000 }, () => velocityOf(world, t));
    expect(Math.max(...moves.slice(1).map((move, i) => gap(move, moves[i])))).toBeLessThan(180 / 3);
  });
});

describe('alertness', () => {
  test('it is 0.7, with a wave of 0.1 every 10 s', async () => {
    const { world, t } = await sea([moored()]);
    const quarters = [1, 2, 3, 4].map(() => (world.step(150), t.vars.alertness));
    expect(quarters).toEqual([0.8, 0.7, 0.6, 0.7].map((value) => expect.closeTo(value, 9)));
  });

  test.each([
    [9, 0.7],
    [10, 0.9],
    [19, 0.9],
    [20, 1],
  ])('after %i kills it is %f', async (kills, alertness) => {
    const { world, t } = await sea([{ ...moored({ waveHeight: 0 }), vars: { kills } }]);
    world.step();
    expect(t.vars.alertness).toBeCloseTo(alertness, 9);
  });

  test('a hunt adds 0.2, which fades over 3 s', async () => {
    const { world, t } = await sea([moored({ waveHeight: 0 }), still('fry', 'p', 200)]);
    const levels = [2, 89, 90].map((steps) => (world.step(steps), t.vars.alertness));
    expect(levels).toEqual([0.9, 0.8, 0.7].map((value) => expect.closeTo(value, 2)));
  });

  test('it never falls below 0.5', async () => {
    const { world, t } = await sea([moored({ baseAlertness: 0.1 })]);
    world.step();
    expect(t.vars.alertness).toBe(0.5);
  });
});

test('a game hears each change of state with its target, and can ask when the last one was', async () => {
  const { world, t, p } = await sea([moored(), still('fry', 'p', 10)]);
  const prey = p.id;
  const heard = [];
  world.on('transition', ({ creature, from, to, refs }) => creature === t.id && heard.push([...from, ...to, refs.target]));
  world.step(200);
  expect(heard).toEqual([
    ['patrolling', 'hunting', prey],
    ['hunting', 'feeding', prey],
    ['feeding', 'patrolling', null],
  ]);
  expect(t.changedAt).toBe(182);
});
