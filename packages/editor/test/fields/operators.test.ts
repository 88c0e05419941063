import fc from 'fast-check';
import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { trials } from '../../../../test/support/trials.ts';
import { applyTuning } from '../../src/features/balance/apply-tuning.ts';
import { solved } from '../../src/fields/operators.ts';
import { changeParam, writeParam } from '../../src/fields/write-param.ts';
import { openSession, settle } from '../open-session.ts';

async function open(packs) {
  const session = await openSession(packs);
  const param = async (subject = 1) => (await settle(session), await session.controls.params(subject))[0];
  const written = ({ pack: key, file: path }) => JSON.parse(session.workspace.textOf({ pack: key, path })).params.pace;
  return { session, param, written, toasts: () => session.messages.getState().toasts.map(({ text }) => text) };
}

const patched = (declared, pace) => [
  pack(critter({ params: { pace: declared } })),
  pack({ 'species/critter.json': { patches: 'test:critter', params: { pace } } }, 'mod', { requires: { test: '*' } }),
];

test.each([
  [4, { $times: 2 }, 10, { $times: 2.5 }],
  [4, { $plus: 2 }, 1, { $plus: -3 }],
  [0.1, { $plus: 0.5 }, 0.3, { $plus: 0.2 }],
  [4, { $times: 2, $plus: 1 }, 11, { $times: 2, $plus: 3 }],
  [4, { default: { $times: 2 }, min: 1 }, 12, { default: { $times: 3 }, min: 1 }],
  [{ default: { a: 2, b: 3 } }, { a: { $times: 2 } }, { a: 10, b: 3 }, { a: { $times: 5 } }],
])('over %j, %j keeps its operator when it is set to %j', async (declared, pace, value, expected) => {
  const { session, param, written, toasts } = await open(patched(declared, pace));
  const before = await param();
  changeParam(session, before, before.place, value);
  expect([written(before.place), toasts()]).toEqual([expected, []]);
  expect((await param()).value).toEqual(typeof value === 'number' ? expect.closeTo(value, 12) : value);
});

test('the end of a range is met exactly, though 0.1 + 0.2 is more than 0.3', async () => {
  const { session, param, written } = await open(patched({ default: 0.1, max: 0.3 }, { $plus: 0.1 }));
  const before = await param();
  changeParam(session, before, before.place, 0.3);
  expect([(await param()).value, Object.keys(written(before.place))]).toEqual([0.3, ['$plus']]);
});

test('any fraction keeps its factor, and is never overshot', () => {
  const hundredths = fc.integer({ min: 1, max: 99 }).map((count) => count / 100);
  const property = fc.property(hundredths, hundredths, (beneath, value) => {
    const result = beneath * solved({ $times: 0 }, beneath, value, true).$times;
    expect(result).toBeCloseTo(value, 13);
    expect(result).toBeLessThanOrEqual(value);
  });
  fc.assert(property, trials(500));
});

test('an operator that cannot give the value is replaced, and the designer is told', async () => {
  const { session, param, written, toasts } = await open(patched(0, { $times: 2 }));
  const { place } = await param();
  writeParam(session, place, 5);
  expect(written(place)).toBe(5);
  expect(toasts()).toEqual([expect.stringContaining('now a plain number in species/critter.json of the mod mod')]);
});

test("a trait's factor goes on scaling each species' own value, unless tuning found one value for all", async () => {
  const files = {
    'species/cub.json': { id: 'cub', extends: 'critter', params: { pace: 1 } },
    'traits/swift.json': { id: 'swift', params: { pace: { $times: 2 } } },
  };
  const spawn = ['critter', 'cub'].map((species) => ({ species, traits: ['swift'] }));
  const { session, param } = await open([pack(critter({ params: { pace: 4 } }, { spawn }, files))]);
  const values = async () => [(await param(1)).value, (await param(2)).value];
  const before = await param();
  expect(before.place.targets).toBeUndefined();
  changeParam(session, before, before.place, 12);
  expect(await values()).toEqual([12, 3]);
  applyTuning(session, [{ place: (await param()).place, value: 7 }]);
  expect(await values()).toEqual([7, 7]);
});
