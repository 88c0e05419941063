import fc from 'fast-check';
import { expect, test } from 'vitest';
import { critter, start } from '../../../../test/support/harness.ts';
import { trials } from '../../../../test/support/trials.ts';

const SIZE = 64;
const quarter = fc.integer({ min: 0, max: 4 * SIZE - 1 }).map((n) => n / 4);
const place = fc.tuple(quarter, quarter);

test('a search finds just those in range, wherever they have moved', () => {
  const asks = fc.array(
    fc.tuple(
      place,
      place,
      quarter.map((n) => n / 4),
    ),
    { maxLength: 30 },
  );
  fc.assert(
    fc.property(fc.boolean(), fc.array(place, { minLength: 1, maxLength: 60 }), asks, (wrap, places, questions) => {
      const { world } = start(critter({}, { space: { type: 'plane', size: [SIZE, SIZE], wrap }, spawn: [] }));
      const creatures = places.map((at) => world.spawn({ species: 'critter', at }));
      const gap = (a, b) => (wrap ? Math.min(Math.abs(a - b), SIZE - Math.abs(a - b)) : a - b);
      questions.forEach(([to, [x, y], range], i) => {
        creatures[i % creatures.length].place(to);
        const inRange = creatures.filter(({ at }) => gap(at[0], x) ** 2 + gap(at[1], y) ** 2 <= range ** 2);
        const ids = (some) => new Set(some.map(({ id }) => id));
        expect(ids(world.near([x, y], range))).toEqual(ids(inRange));
      });
    }),
    trials(100),
  );
});

test('a sense is right after its grid was dropped for lack of use', () => {
  const behavior = {
    senses: { here: { within: 1 } },
    vars: { n: 0 },
    tick: 'place(vec(position().x > 10 ? 1 : 50, 1))',
    on: { look: { actions: 'n = count(here)' } },
  };
  const spawn = [{ species: 'critter', count: 200, at: [1, 1] }];
  const { world } = start(critter(behavior, { space: { type: 'plane', size: [SIZE, SIZE] }, spawn }));
  const first = world.get(1);
  for (const others of [199, 198]) {
    first.send('look');
    world.step(100);
    expect(first.vars.n).toBe(others);
    world.creatures().at(-1).remove();
  }
});
