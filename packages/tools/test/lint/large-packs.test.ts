import { checkScenarios } from '@ethogram/tools/balance';
import { lint } from '@ethogram/tools/packs';
import { expect, test } from 'vitest';
import { contentOf, critter, pack } from '../../../../test/support/harness.ts';
import { modOf } from './warnings.ts';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const named = (count, make) => Object.fromEntries(times(count, make));
const within = (workPerLoad, ...packs) => contentOf(packs, { limits: { workPerLoad } });
const codesOf = (diagnostics) => new Set(diagnostics.map(({ code }) => code));
const placesOf = (diagnostics) => diagnostics.map(({ code, file, offset }) => `${code} ${file} ${offset}`);

// Each species is judged with its own numbers, so these are cheap to load and dear to lint.
const states = named(100, (i) => [`s${i}`, { tick: { guard: `n > pace + ${i}`, target: `s${(i + 1) % 100}` } }]);
const base = pack(critter({ params: { pace: 1, idle: 0 }, vars: { n: 0 }, tick: 'n += 1', initial: 's0', states }));
const zoo = modOf(named(200, (i) => [`species/s${i}.json`, { id: `s${i}`, extends: 'critter', params: { pace: i } }]));

test('lint that has used its share says what it may have missed and whose doing that is, and keeps the rest', () => {
  const found = lint(within(10_000_000, base, zoo));
  expect(codesOf(found)).toEqual(new Set(['unused-param', 'unfinished-lint']));
  expect(found.filter(({ code }) => code === 'unfinished-lint')).toMatchObject([
    { severity: 'warning', pack: 'mod', message: expect.stringMatching(/"workPerLoad".*flapping.*Pack "mod"/) },
  ]);
});

test('wherever lint stops, it gives no warning that a whole run would not', () => {
  const whole = lint(within(Infinity, base, zoo));
  expect(codesOf(whole)).not.toContain('unfinished-lint');
  for (const budget of [3e6, 5e6, 8e6, 13e6, 21e6]) {
    const found = lint(within(budget, base, zoo)).filter(({ code }) => code !== 'unfinished-lint');
    expect(placesOf(whole)).toEqual(expect.arrayContaining(placesOf(found)));
  }
});

test('a check of scenarios that has used its share warns, and keeps the mistakes that it has found', () => {
  const crowded = pack(critter({}, { spawn: times(500, () => ({ species: 'critter' })) }));
  const scenario = (id, holds) => [`scenarios/${id}.json`, { id, world: 'here', for: 1, expect: [{ holds }] }];
  const tests = modOf(Object.fromEntries([scenario('a', 'nonsense'), ...times(100, (i) => scenario(`s${i}`, 'true'))]));
  const mistake = { severity: 'error', file: 'scenarios/a.json' };
  expect(checkScenarios(within(10_000_000, crowded, tests))).toMatchObject([
    mistake,
    { severity: 'warning', code: 'unfinished-lint', pack: 'mod', message: expect.stringContaining('"workPerLoad"') },
  ]);
  expect(checkScenarios(within(Infinity, crowded, tests))).toMatchObject([mistake]);
});
