import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as exact from '../../src/base/exact-math.ts';
import { critter, engines, start } from '../../../../test/support/harness.ts';
import { trials } from '../../../../test/support/trials.ts';

describe.each(engines)('expressions on the %s engine', (engine) => {
  it.each([
    ['1 + 2 * 3 - 4 / 2', 5],
    ['10 - 3 - 2', 5],
    ['-7 % 3', -1],
    ['1 < 2 && !(2 <= 1) || false', true],
    ['false ? 1 : true ? 2 : 3', 2],
    ['max(1, 5, 3) + min(4, 2) + clamp(9, 0, 1)', 8],
    ["ground['forest'] + (ground['sea'] ?? ground['lake'] ?? 10)", 10.5],
    ["`${label(self)}'s ${1 + 1} \\` ${`in${true}`}`", "critter's 2 ` intrue"],
    ['(vec(1, 2) + vec(3, 4)) * 2 - -vec(1, 1) / 2', [8.5, 12.5]],
    ['length(vec(3, 4)) + vec(1, 2).y', 7],
    ['vec(1, 2) == vec(1, 2)', true],
    ["species(self) == 'critter' && is(self, 'brain')", true],
    ['pow(2, 10) + größe', 1027],
    ['twice(4) + twice()', 10],
    [Array.from({ length: 1000 }, () => '1').join('+'), 1000],
  ])('works out %.60s', (value, expected) => {
    const twice = { args: { x: { default: 1 } }, value: 'x * 2' };
    const { a } = start(
      critter({ params: { größe: 3, ground: { default: { forest: 0.5 } } }, formulas: { value, twice } }),
      { engine },
    );
    expect(a.read('value')).toEqual(expected);
  });

  it('orders a sense by its keys, then nearest first, then by id, and leaves out self', () => {
    const at = (x, rank = 0) => ({ species: 'critter', at: [x, 50], vars: { rank } });
    const { a } = start(
      critter(
        {
          vars: { rank: 0 },
          senses: {
            near: { of: 'brain', within: 10 },
            best: { of: 'brain', orderBy: '-it.rank', where: 'it.rank != 3' },
          },
          formulas: { total: 'sum(near, it.rank)', none: 'mean(near, 0) + count(near, it.rank > 9)' },
        },
        {
          space: { type: 'plane', size: [100, 100] },
          spawn: [{ ...at(50), name: 'a' }, at(60, 1), at(55), at(45), at(61, 3), at(90, 2)],
        },
      ),
      { engine },
    );
    expect([a.read('near'), a.read('best'), a.read('total'), a.read('none')]).toEqual([[3, 4, 2], [6, 2, 3, 4], 1, 0]);
  });

  it("uses another creature's own version of a formula, and the fields that a trait declares", () => {
    const { a } = start(
      critter(
        {
          formulas: { cry: '1', chorus: 'sum(kin, it.cry)', taste: 'sum(food, it.flavor)' },
          senses: { kin: { of: 'brain' }, food: { of: 'tasty' } },
        },
        { spawn: [{ species: 'critter', name: 'a' }, { species: 'critter', traits: ['tasty'] }, { species: 'loud' }] },
        {
          'behaviors/loud.json': { id: 'loud', extends: 'brain', formulas: { cry: '10' } },
          'species/loud.json': { id: 'loud', behavior: 'loud', traits: ['tasty'], params: { flavor: 5 } },
          'traits/tasty.json': { id: 'tasty', declares: { params: { flavor: 2 } } },
        },
      ),
      { engine },
    );
    expect([a.read('chorus'), a.read('taste')]).toEqual([11, 7]);
  });

  it('moves a member to a new herd with its id, and removes a herd with its last member', () => {
    const { world, a } = start(
      critter(
        {
          members: { vars: { pace: 1 } },
          senses: { slowest: { from: 'members', orderBy: 'it.pace' } },
          on: { split: { actions: 'spawn(self, { members: first(slowest) })' } },
        },
        { spawn: [{ species: 'critter', name: 'a', members: [{ pace: 2 }, { pace: 0.5 }] }] },
      ),
      { engine },
    );
    a.send('split');
    a.send('split');
    world.step();
    expect(world.creatures().map(({ id, members }) => [id, members])).toEqual([
      [2, [{ id: 2, vars: { pace: 0.5 } }]],
      [3, [{ id: 1, vars: { pace: 2 } }]],
    ]);
  });

  it.each([true, false])('finds with the index exactly what a look at everyone finds (wrap: %s)', (wrap) => {
    const place = fc.tuple(fc.integer({ min: 0, max: 199 }), fc.integer({ min: 0, max: 59 }));
    const { world } = start(
      critter({}, { space: { type: 'plane', size: [200, 60], wrap }, spawn: [{ species: 'critter', count: 150 }] }),
      { engine },
    );
    const gap = (a, b, size) => (wrap ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : a - b);
    fc.assert(
      fc.property(
        place,
        place,
        fc.integer({ min: 0, max: 130 }),
        fc.integer({ min: 1, max: 150 }),
        (moved, at, range, id) => {
          world.get(id).place(moved);
          const expected = world
            .creatures()
            .filter(({ x, y }) => gap(x, at[0], 200) ** 2 + gap(y, at[1], 60) ** 2 <= range ** 2);
          expect(new Set(world.near(at, range).map((each) => each.id))).toEqual(
            new Set(expected.map((each) => each.id)),
          );
        },
      ),
      trials(150),
    );
  });
});

it('has its own sin, cos, log, exp, pow and atan2, which agree with the usual ones', () => {
  const close = (ours, usual) =>
    expect(Math.abs(ours - usual)).toBeLessThanOrEqual(1e-13 * Math.max(1, Math.abs(usual)));
  const number = fc.integer({ min: -1e8, max: 1e8 }).map((n) => n / 1e6);
  fc.assert(
    fc.property(number, number, (x, y) => {
      const positive = Math.abs(x) + 1e-9;
      close(exact.sin(x * 50), Math.sin(x * 50));
      close(exact.cos(x), Math.cos(x));
      close(exact.log(positive), Math.log(positive));
      close(exact.exp(x), Math.exp(x));
      close(exact.pow(positive, y / 20), positive ** (y / 20));
      close(exact.atan2(y, x), Math.atan2(y, x));
    }),
    trials(500),
  );
});
