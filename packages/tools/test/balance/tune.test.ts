import { createRunner, planTuning, tune, tuningPatch } from '@ethogram/tools/balance';
import { expect, test, vi } from 'vitest';
import { contentOf, pack } from '../../../../test/support/harness.ts';
import { content, hunters, sweep } from './hunters.ts';

vi.setConfig({ testTimeout: 90_000 });

async function tuned(options, from = content) {
  const plan = planTuning(from, { world: 'wood', length: 100, seeds: 4, ...options });
  const runner = createRunner(from, plan);
  const searched = new Set();
  let pending = [];
  let isConfirming = false;
  const runAll = (runs) => {
    // An earlier confirmation, which failed, counts as a part of the search.
    for (const { seed } of pending) searched.add(seed);
    pending = runs;
    if (!isConfirming) for (const { seed } of runs) searched.add(seed);
    return runs.map(runner);
  };
  const tuning = await tune(plan, runAll, ({ confirming }) => (isConfirming = confirming));
  return { plan, tuning, searched, lastRuns: pending };
}

test('it finds values for two goals at once, and confirms them on seeds that it did not search with', async () => {
  const goals = ['emitted(lucky) between 35 and 55', 'survivors(hare) > 0 in 90% of runs'];
  const { tuning, searched, lastRuns } = await tuned({ goals, length: 90, vary: ['fox.luck', 'hare.life'] });
  expect(tuning).toMatchObject({ reached: true, changed: true, goals: [{ met: true }, { met: true }] });
  // 90 draws give 35 to 55 at a chance of about 0.39 to 0.61, and a hare must outlive step 90.
  expect(tuning.values[0]).toBeGreaterThan(0.35);
  expect(tuning.values[0]).toBeLessThan(0.65);
  expect(tuning.values[1]).toSatisfy((life) => life > 90 && Number.isInteger(life));
  expect(tuning.goals[1]).toMatchObject({ before: { mean: 0 }, after: { mean: 1, runs: 8 } });
  expect(Math.max(...searched)).toBeLessThan(tuning.seeds.first);
  expect(lastRuns.at(-1).seed).toBe(tuning.seeds.last);
});

test('the patch loads after another mod, and gives the very runs that were confirmed', async () => {
  const other = pack({ 'species/fox.json': { patches: 'test:fox', params: { luck: 0.9 } } }, 'wild', {
    requires: { test: '*' },
  });
  const packs = [pack(hunters), other];
  const goals = ['emitted(lucky) between 15 and 40', 'count(hare) == 5'];
  const { plan, tuning } = await tuned({ goals, vary: ['fox.luck', 'world.hares'] }, contentOf(packs));
  const patched = contentOf([tuningPatch(contentOf(packs), plan, tuning.values), ...packs]);
  expect(patched.warnings).toEqual([]);
  const measures = ['emitted(lucky)', 'count(hare)'];
  const { results } = sweep({ length: 100, firstSeed: tuning.seeds.first, seeds: 8, measures }, patched);
  expect(tuning.reached).toBe(true);
  expect(results.reduce((sum, result) => sum + result.measures[0], 0) / 8).toBe(tuning.goals[0].after.mean);
  expect(results[0].measures[1]).toBe(5);
});

test('a goal out of reach is reported with the nearest that the ranges allow', async () => {
  const { tuning } = await tuned({ goals: ['emitted(kill) >= 80'], vary: ['fox.appetite'], seeds: 1, tries: 30 });
  // At an appetite of 4 it kills on every other step.
  expect(tuning).toMatchObject({ reached: false, values: [4], goals: [{ met: false, gap: 30, after: { mean: 50 } }] });
  expect(tuning.tried).toBeLessThanOrEqual(30);
});

test('what meets the goal only on the seeds of the search is not called reached', async () => {
  const plan = planTuning(content, { world: 'wood', length: 1, seeds: 4, goals: ['steps >= 1'], vary: ['fox.luck'] });
  const tuning = await tune(plan, (runs) =>
    runs.map(({ seed }) => ({ measures: [+(seed <= 4)], hash: '', faults: 0 })),
  );
  expect(tuning).toMatchObject({ reached: false, goals: [{ after: { mean: 0 } }] });
});

test('values that already do are left alone', async () => {
  const { tuning } = await tuned({ goals: ['emitted(kill) between 15 and 25'], vary: ['fox.appetite'] });
  expect(tuning).toMatchObject({ reached: true, changed: false, values: [1], tried: 1 });
});

test('it chooses among listed values, and never one that faults', async () => {
  const { tuning } = await tuned({ goals: ['emitted(lucky) <= 0'], vary: ['fox.share=0,1', 'hunter.tame'], seeds: 2 });
  expect(tuning).toMatchObject({ reached: true, values: [expect.any(Number), true] });
  const faulty = await tuned({ goals: ['emitted(lucky) <= 0'], vary: ['fox.share=0,1'], seeds: 2 });
  expect(faulty.tuning).toMatchObject({ reached: false, values: [1] });
});

test.each([
  ['share(fox, hunting) <= 25%', { measure: 'share(fox, hunting)', high: 0.25 }],
  ['count(fox, hunger > 1) > 0', { measure: 'count(fox, hunger > 1)', low: 0, strict: true }],
  ['steps between 2 and 3 in every run', { measure: '(steps) >= 2 && (steps) <= 3', low: 1 }],
  ['steps > 1 && days < 2 in at least 80% of the seeds', { measure: 'steps > 1 && days < 2', low: 0.8 }],
])('the goal "%s" is understood', (goal, expected) => {
  expect(planTuning(content, { world: 'wood', length: 1, goals: [goal], vary: ['fox.luck'] }).goals).toMatchObject([
    expected,
  ]);
});

test.each([
  [{ goals: ['emitted(kill)'] }, 'is not a goal'],
  [{ goals: ['steps > 1 && days < 2'] }, 'Give each goal by itself'],
  [{ goals: ['2 <= steps <= 3'] }, 'between 2 and 3'],
  [{ goals: ['steps between 3 and 2'] }, 'lower number first'],
  [{ goals: ['survivors(hare) in 90% of runs'] }, '"survivors(hare) > 0"'],
  [{ goals: ['steps > 0 in 120% of runs'] }, 'at most 100%'],
  [{ vary: ['fox.luck=0.5'] }, 'two or more values'],
  [{ vary: ['fox.luck=0..2'] }, /"luck".*1/],
  [{ vary: ['mortal.life'] }, 'hare sets its own value. Vary hare.life'],
])('%j is refused before any run', (options, message) => {
  const call = { world: 'wood', length: 1, goals: ['steps > 0'], vary: ['fox.luck'], ...options };
  expect(() => planTuning(content, call)).toThrow(message);
});
