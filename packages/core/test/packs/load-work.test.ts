import { checkPacks } from '@ethogram/core';
import { indexPacks } from '@ethogram/core/toolkit';
import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';

const named = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, i) => make(i)));
const ring = (count) => ({
  vars: { n: 0 },
  initial: 's0',
  states: named(count, (i) => [`s${i}`, { tick: { guard: `n > ${i}`, target: `s${(i + 1) % count}` } }]),
});
const children = (count) => named(count, (i) => [`behaviors/c${i}.json`, { id: `c${i}`, extends: 'brain' }]);
const modOf = (id, files) => pack(files, id, { requires: { test: '*' } });
const within = (workPerLoad, ...packs) => checkPacks(packs, { limits: { workPerLoad } });

/** The least budget with which the packs load. */
function workOf(...packs) {
  let [refused, enough] = [0, 2 ** 26];
  while (enough - refused > 1) {
    const middle = (refused + enough) >> 1;
    if (within(middle, ...packs).content) enough = middle;
    else refused = middle;
  }
  return enough;
}

const base = pack(critter(ring(30)));

test('a load takes the same work every time, and one operation less gives one error that names the limit', () => {
  const work = workOf(base);
  expect(workOf(base)).toBe(work);
  expect(within(work, base).diagnostics).toEqual([]);
  expect(within(work - 1, base)).toMatchObject({
    diagnostics: [
      {
        severity: 'error',
        code: 'limit',
        file: 'behaviors/brain.json',
        message: expect.stringContaining(`"workPerLoad" of ${work - 1}`),
      },
    ],
  });
});

test('a load that is broken off anywhere gives no content, and leaves the next load alone', () => {
  const work = workOf(base);
  for (let share = 0; share < 1; share += 0.02) {
    const { content, diagnostics } = within(Math.floor(share * work) + 1, base);
    expect(content).toBeUndefined();
    expect(diagnostics.map(({ code }) => code)).toEqual(['limit']);
  }
  expect(within(work, base).content).toBeDefined();
  expect(within(Infinity, base).content).toBeDefined();
});

test('the mod whose children copy a chart is blamed, not the pack that wrote it or one that loads beside it', () => {
  const [costly, modest] = [modOf('costly', children(200)), modOf('modest', { 'traits/t.json': { id: 't' } })];
  const patcher = modOf('patcher', { 'behaviors/p.json': { patches: 'test:brain', vars: { m: 0 } } });
  const budget = 20 * workOf(base, modest, patcher);
  for (const mods of [
    [costly, modest, patcher],
    [patcher, modest, costly],
  ]) {
    expect(within(budget, base, ...mods).diagnostics).toMatchObject([
      { code: 'limit', pack: 'costly', message: expect.stringContaining('Pack "costly"') },
    ]);
  }
});

test('a mod that swells what the children of another pack inherit is blamed', () => {
  const family = pack(critter(ring(2), {}, children(20)));
  const swelling = modOf('swelling', { 'behaviors/p.json': { patches: 'brain', ...ring(500) } });
  expect(within(20 * workOf(family), family, swelling).diagnostics).toMatchObject([
    { code: 'limit', pack: 'swelling', file: 'behaviors/p.json' },
  ]);
});

test('a thousand species load under the defaults', () => {
  const species = named(1000, (i) => [`species/s${i}.json`, { id: `s${i}`, extends: 'critter', vars: { n: i } }]);
  expect(checkPacks([base, modOf('zoo', species)]).content?.species).toHaveLength(1001);
});

test('each of thousands of misspelt names is reported, and only the first ones with a hint', () => {
  const { diagnostics } = checkPacks([
    pack(
      critter({
        vars: named(2000, (i) => [`variable${i}`, 0]),
        tick: Array.from({ length: 2000 }, (_, i) => `varaible${i} += 1`),
      }),
    ),
  ]);
  expect(diagnostics.map(({ code }) => code)).toEqual(Array(2000).fill('unknown-name'));
  expect(diagnostics[0].message).toContain('Did you mean "variable0"?');
  expect(diagnostics.at(-1).message).not.toContain('Did you mean');
});

test.each([
  ['blanks', `${' '.repeat(100_000)}{ "id": "t" }`],
  ['escapes', { id: 't', description: '\n'.repeat(50_000) }],
  ['accents on one letter', { id: 't', description: `a${'\u0301\u0323'.repeat(5000)}` }],
])('%s cost more than plain text that is as long', (_, file) => {
  const plain = pack({ 'traits/t.json': { id: 't', description: 'a'.repeat(100_000) } });
  expect(within(1_000_000, plain).content).toBeDefined();
  expect(within(1_000_000, pack({ 'traits/t.json': file })).diagnostics).toMatchObject([{ code: 'limit' }]);
});

test('an index of names is whole or refused, as a rename must miss none', () => {
  const packs = [base, modOf('costly', children(200))];
  expect(() => indexPacks(packs, { limits: { workPerLoad: 20 * workOf(base) } })).toThrow(/"workPerLoad".*"costly"/s);
});
