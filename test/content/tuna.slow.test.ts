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
  test("a pack's new prey, with no range of its own, is seen within 300 px", async () => {
    const minnow = { 'species/minnow.json': { id: 'minnow', behavior: 'drifting', traits: ['tuna-prey'] } };
    const { world, t, p } = await sea([moored(), still('minnow', 'p', 301)], minnow);
    world.step(5);
    expect(t.states).toEqual(['patrolling']);
    p.place(at(299));
    world.step();
    expect([t.states, t.vars.target]).toEqual([['hunting'], p.id]);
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
});

describe('hunting', () => {
  test('it closes in at 1.5 times its speed', async () => {
    const { world, t, p } = await sea([tuna(), still('fry', 'p', 290)]);
    world.step(45);
    expect(velocityOf(world, t)).toEqual([expect.closeTo(270, -1), expect.closeTo(0, 0)]);
    expect(stepUntil(world, () => !p.exists)).toBeLessThan(30);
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
  test('it drifts at 0.3 times its speed', async () => {
    const { world, t } = await sea([tuna({ state: 'feeding' })]);
    world.step(120);
    expect(speedOf(world, t)).toBeCloseTo(54, 1);
  });
});

describe('fleeing', () => {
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
