import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPacks, createWorld, loadContent, loadWorld, readPack } from '@ethogram/core';
import { trials } from '../../../../test/support/trials.ts';

/** A 100 by 100 plane whose one species runs `tick`, with a vector `out` to write to. */
const packOf = (space, tick, spawn, behavior = {}) => ({
  'pack.json': { format: 1, id: 'p', version: '1.0.0' },
  'behaviors/b.json': {
    id: 'b',
    vars: { out: { type: 'vector' }, goal: { type: 'vector' } },
    senses: { others: {} },
    tick,
    ...behavior,
  },
  'species/s.json': { id: 's', behavior: 'b' },
  'worlds/w.json': {
    id: 'w',
    space: { type: 'plane', size: [100, 100], ...space },
    spawn: spawn.map((entry) => ({ species: 's', ...entry })),
  },
});
const open = async (pack, seed = 1) => createWorld(await loadContent(pack), 'w', { seed });
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const near = (point) => point.map((axis) => expect.closeTo(axis, 6));
const isDry = (at, obstacles) => obstacles.every((circle) => gap(at, circle.at) >= circle.radius - 1e-6);

describe('walking', () => {
  async function walk(obstacles, from, goal, wrap = false) {
    const world = await open(packOf({ obstacles, wrap }, 'walkTo(goal, 1)', [{ at: from, vars: { goal } }]));
    const walker = world.get(1);
    while (gap(walker.at, goal) > 0 && world.tick < 400) {
      world.step();
      expect(isDry(walker.at, obstacles)).toBe(true);
    }
    return { steps: world.tick, at: walker.at };
  }
  const wall = (ys) => ys.map((y) => ({ at: [50, y], radius: 12 }));

  test('in the open it goes straight, and stops on the spot', async () => {
    expect(await walk([], [10, 10], [13, 14.1])).toEqual({ steps: 6, at: [13, 14.1] });
  });

  test('round one obstacle it is within 2% of two tangents and an arc', async () => {
    const shortest = 2 * Math.sqrt(40 * 40 - 20 * 20) + (20 * Math.PI) / 3;
    expect((await walk([{ at: [50, 50], radius: 20 }], [10, 50], [90, 50])).steps).toBeLessThan(shortest * 1.02);
  });

  test('it finds the open end of overlapping obstacles that run off an edge', async () => {
    expect((await walk(wall([5, 25, 45, 65]), [30, 10], [70, 10])).at).toEqual([70, 10]);
  });

  test('it backs out of a bay', async () => {
    const bay = [...wall([35, 50, 65]), { at: [33, 30], radius: 12 }, { at: [33, 70], radius: 12 }];
    expect((await walk(bay, [35, 50], [80, 50])).at).toEqual([80, 50]);
  });

  test('it stands still if there is no way, and stops at the rim if the goal is inside', async () => {
    expect((await walk(wall([10, 30, 50, 70, 90]), [20, 50], [80, 50])).at).toEqual([20, 50]);
    expect(gap((await walk(wall([50]), [20, 50], [45, 50])).at, [38, 50])).toBeLessThan(0.5);
  });

  test('with wrap it goes over the edge, round an obstacle that lies across it', async () => {
    const halves = [{ at: [0, 50], radius: 8 }];
    const { steps, at } = await walk(halves, [15, 50], [85, 50], true);
    expect(at).toEqual([85, 50]);
    expect(steps).toBeGreaterThan(33);
    expect(steps).toBeLessThan(37);
  });

  test('it gets through any scatter of obstacles that leaves the border free', async () => {
    const between = (min, max) => fc.integer({ min, max });
    const circle = fc.record({ at: fc.tuple(between(20, 80), between(20, 80)), radius: between(2, 17) });
    await fc.assert(
      fc.asyncProperty(fc.array(circle, { maxLength: 12 }), between(0, 100), async (obstacles, y) => {
        expect((await walk(obstacles, [1, y], [99, 100 - y])).at).toEqual([99, 100 - y]);
      }),
      trials(30),
    );
  });

  test('a save in the middle of a detour changes nothing', async () => {
    const world = await open(packOf({ obstacles: wall([40, 60]) }, 'walkTo(vec(90, 50), 1)', [{ at: [10, 50] }]));
    world.step(30);
    const copy = loadWorld(world.content, JSON.stringify(world.save())).world;
    world.step(40);
    copy.step(40);
    expect(copy.hash()).toBe(world.hash());
  });
});

describe('obstacles', () => {
  const obstacles = [
    { at: [40, 50], radius: 20 },
    { at: [65, 50], radius: 15 },
    { at: [100, 0], radius: 30 },
  ];

  test.each(['wander(4, 60)', 'move(4)', 'move(90, 2)', 'place(vec(random(-20, 120), random(-20, 120)))'])(
    'nobody spawns in one, or enters one or leaves the plane by %s',
    async (action) => {
      const world = await open(packOf({ obstacles }, action, [{ count: 50 }]));
      for (; world.tick < 60; world.step()) {
        const astray = world.creatures().filter(({ at }) => !isDry(at, obstacles) || at.some((n) => n < 0 || n > 100));
        expect(astray).toEqual([]);
      }
    },
  );

  test('a steered creature slides round one', async () => {
    const world = await open(packOf({ obstacles }, ['steer(vec(0, 1))', 'move(1)'], [{ at: [35, 10] }]));
    world.step(100);
    expect(world.get(1).y).toBeGreaterThan(90);
  });

  test('random ones follow the seed, and keep off the places that a world names', async () => {
    const pack = packOf({ obstacles: [{ count: 4, radius: [10, 15] }] }, [], [{ at: [50, 50] }]);
    const mapOf = async (seed) => {
      const world = await open(pack, seed);
      expect(world.get(1).at).toEqual([50, 50]);
      return Array.from({ length: 100 }, (_, i) => {
        const at = [(i % 10) * 10 + 5, Math.floor(i / 10) * 10 + 5];
        return gap(world.spawn({ species: 's', at }).at, at) > 0;
      });
    };
    expect(await mapOf(1)).toEqual(await mapOf(1));
    for (let seed = 2; seed < 10; seed++) expect(await mapOf(seed)).not.toEqual(await mapOf(1));
  });

  test('a reload that floods a creature moves it ashore, and says so', async () => {
    const world = await open(packOf({}, [], [{ at: [40, 50] }]));
    expect(world.reload(await loadContent(packOf({ obstacles }, [], [])))).toHaveLength(1);
    expect(isDry(world.get(1).at, obstacles)).toBe(true);
  });

  test('a plane with no room spawns nobody, with a warning', async () => {
    const world = await open(packOf({ obstacles: [{ at: [50, 50], radius: 80 }] }, [], [{ count: 3 }]));
    expect([world.creatures(), world.warnings.map(({ code }) => code)]).toEqual([[], ['no-room']]);
  });

  test.each([
    ['bad-obstacle', { obstacles: [{ radius: [9, 3] }] }, {}],
    ['bad-obstacle', { obstacles: [{ at: [5, 5], count: 2, radius: 1 }] }, {}],
    ['bad-obstacle', { wrap: true, obstacles: [{ radius: 26 }] }, {}],
    ['limit', { obstacles: [{ count: 1e9, radius: 1 }] }, {}],
    ['off-map', {}, { at: [101, 5] }],
    ['in-obstacle', { obstacles }, { at: [40, 50] }],
    ['wrong-space', {}, { territory: [[1, 1]] }],
  ])('%s is reported once for %j %j', async (code, space, entry) => {
    const { diagnostics } = checkPacks([await readPack(packOf(space, [], [entry]))]);
    expect(diagnostics).toMatchObject([{ code, file: 'worlds/w.json' }]);
  });
});

describe('words', () => {
  test.each([
    ['rotate(vec(2, 0), 90)', [], [0, 2]],
    ['bounds()', [], [100, 100]],
    ['toward(vec(13, 54))', [], [0.6, 0.8]],
    ['toward(self)', [], [0, 0]],
    ['away(first(others))', [[13, 54]], [-0.6, -0.8]],
    ['away(others)', [], [0, 0]],
    [
      'away(others)',
      [
        [11, 50],
        [10, 90],
      ],
      [-Math.SQRT1_2, -Math.SQRT1_2],
    ],
    [
      'separation(others, 4)',
      [
        [11, 50],
        [10, 47],
        [10, 55],
      ],
      [-0.75, 0.25],
    ],
    [
      'cohesion(others)',
      [
        [16, 50],
        [10, 58],
      ],
      [0.6, 0.8],
    ],
    [
      'alignment(others) - mean(others, heading(it))',
      [
        [16, 50],
        [10, 58],
      ],
      [0, 0],
    ],
    ['fromEdges(40)', [], [0.75, 0]],
    ['bounce(vec(-1, -2), 20)', [], [1, -2]],
    ['bounce(vec(1, -2), 20)', [], [1, -2]],
    ['towardDepth(0.6, 40)', [], [0, 0.25]],
    ['towardDepth(0, 40)', [], [0, -1]],
  ])('at [10, 50], %s with others at %j is %j', async (expression, others, expected) => {
    const world = await open(
      packOf(
        {},
        `out = ${expression}`,
        [[10, 50], ...others].map((at) => ({ at })),
      ),
    );
    world.step();
    expect(world.get(1).vars.out).toEqual(near(expected));
  });

  test('with wrap, offsets go the short way and movers come out on the other side', async () => {
    const tick = ['out = offset(vec(5, 95))', 'steer(vec(1, 0))', 'move(10)'];
    const world = await open(packOf({ wrap: true }, tick, [{ at: [95, 5] }]));
    world.step();
    expect([world.get(1).vars.out, world.get(1).at]).toEqual([near([10, -10]), near([5, 5])]);
  });

  test('move follows the sum of the forces, goes straight on without any, and smooths its velocity', async () => {
    const tick = [
      { guard: 'time == 1', actions: ['steer(vec(3, 0))', 'steer(vec(0, 4))'] },
      'move(10, 1)',
      'out = velocity()',
    ];
    const world = await open(packOf({}, tick, [{ at: [0, 0] }]));
    const velocities = [1, 2].map(() => (world.step(), world.get(1).vars.out));
    expect(velocities).toEqual([near([3, 4]), near([4.5, 6])]);
  });

  test("speeds and times are in the behavior's unit of time", async () => {
    const tick = ['face(vec(1, 0))', 'move(60)', 'out = velocity()', 'goal = intercept(first(others), 60, 9)'];
    const world = await open(packOf({}, tick, [{ at: [0, 10] }, { at: [0, 30] }], { timeUnit: 'min' }));
    world.step();
    expect(world.get(2).vars).toEqual({ out: near([60, 0]), goal: near([21, 10]) });
  });
});
