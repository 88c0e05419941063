import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trials } from '../../../../test/support/trials.ts';
import { estimate } from '../../src/balance/statistics.ts';
import { sweep } from './hunters.ts';

const SHARE = { isTest: false, isShare: true };

test('the interval of a share holds its mean, and stays within 0 to 1', () => {
  const shares = fc.array(
    fc.nat(1000).map((count) => count / 1000),
    { minLength: 2, maxLength: 8 },
  );
  fc.assert(
    fc.property(shares, (samples) => {
      const { low, mean, high } = estimate(samples, SHARE);
      expect([0, low, mean, high, 1]).toSatisfy((row) => row.every((value, i) => i === 0 || value >= row[i - 1]));
    }),
    trials(300),
  );
});

test("far from the ends it is Student's", () => {
  // A deviation of 0.01 over three runs, with t = 4.303, reaches 0.0248 either way.
  const { low, high } = estimate([0.49, 0.5, 0.51], SHARE);
  expect(low).toBeCloseTo(0.4752, 3);
  expect(high).toBeCloseTo(0.5248, 3);
});

test('a sweep knows which of its measures are shares', () => {
  const measures = ['s = share(fox, hunting)', 'highest(s)', 'mean(fox, hunger > 1)', 'mean(fox, hunger)', 's * 100'];
  const { plan } = sweep({ length: 1, seeds: 1, measures });
  expect(plan.measures.map(({ isShare }) => isShare)).toEqual([true, true, true, false, false]);
});
