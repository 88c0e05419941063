import { expect, test } from 'vitest';
import { checkPacks } from '@ethogram/core';
import { checkScenarios } from '@ethogram/tools/balance';
import { lint } from '@ethogram/tools/packs';
import { contentOf, farm, mod } from '../../../../test/support/packs.ts';

const codesOf = (...packs) => checkPacks(packs).diagnostics.map(({ code }) => code);
const under = (comment, file) => `${comment}\n${JSON.stringify(file, null, 2)}`;
const pit = { type: 'plane', size: [9, 9], obstacles: [{ at: [4, 4], radius: 2 }] };

test.each([
  ['shadowed-id', 'species/goat.json', { id: 'goat', extends: 'goat' }],
  [
    'hides-handler',
    'behaviors/x.json',
    { id: 'x', on: { poke: {} }, initial: 'a', states: { a: { on: { poke: {} } } } },
  ],
  [
    'resets-regions',
    'behaviors/x.json',
    {
      id: 'x',
      type: 'parallel',
      on: { poke: '.left.a' },
      states: { left: { initial: 'a', states: { a: {} } }, right: {} },
    },
  ],
  ['in-obstacle', 'worlds/x.json', { id: 'x', space: pit, spawn: [{ species: 'goat', at: [4, 4] }] }],
])('a comment silences %s, and one for another warning does not', (code, path, file) => {
  const modWith = (comment) => mod('m', { [path]: under(comment, file) });
  expect(codesOf(farm(), modWith('// ethogram-ignore unfit-need'))).toEqual([code]);
  expect(codesOf(farm(), modWith('// ethogram-ignore'))).toEqual([]);
  const content = contentOf(farm(), modWith(`// ethogram-ignore ${code}: on purpose`));
  expect(content.warnings).toEqual([]);
  expect(lint(content).map((warning) => warning.code)).not.toContain('unknown-warning');
});

test('a comment silences unfit-need', () => {
  const owl = { id: 'owl', needs: { world: { hour: 12 } } };
  const files = (comment) => ({
    'behaviors/owl.json': under(comment, owl),
    'species/owl.json': { id: 'owl', behavior: 'owl' },
    'worlds/wood.json': { id: 'wood', formulas: { hour: "'noon'" }, spawn: [{ species: 'owl' }] },
  });
  expect(codesOf(farm(files('')))).toEqual(['unfit-need']);
  expect(codesOf(farm(files('// ethogram-ignore unfit-need')))).toEqual([]);
});

test('a comment covers only its own value', () => {
  const goat = (first, second) =>
    mod('m', { 'species/goat.json': `{\n"id": "goat", ${first}\n"extends": "goat" ${second}\n}` });
  expect(codesOf(farm(), goat('// ethogram-ignore shadowed-id', ''))).toEqual([]);
  expect(codesOf(farm(), goat('', '// ethogram-ignore shadowed-id'))).toEqual(['shadowed-id']);
});

test('either of two mods can silence their conflict, but not one with a third', () => {
  const speed = (id, value, comment = '') =>
    mod(id, { 'species/p.json': under(comment, { patches: 'goat', params: { speed: value } }) });
  const quiet = speed('a', 1, '// ethogram-ignore conflict');
  expect(codesOf(farm(), quiet, speed('b', 2))).toEqual([]);
  expect(codesOf(farm(), speed('b', 2), quiet)).toEqual([]);
  expect(codesOf(farm(), speed('b', 2), quiet, speed('c', 3))).toEqual(['conflict']);
});

test('a comment silences a warning in a file with an error, and never the error', () => {
  const broken = mod('m', {
    'species/goat.json': under('// ethogram-ignore', { id: 'goat', extends: 'goat', tags: 5 }),
  });
  expect(codesOf(farm(), broken)).toEqual(['wrong-type']);
});

test("a comment silences a warning about a scenario's world", () => {
  const spawn = [{ species: 'goat', name: 'a', at: [4, 4] }];
  const scenario = { id: 's', world: 'pit', spawn, for: 1, expect: [{ who: 'a', is: 'resting' }] };
  const warningsUnder = (comment) =>
    checkScenarios(
      contentOf(farm({ 'worlds/pit.json': { id: 'pit', space: pit }, 'scenarios/s.json': under(comment, scenario) })),
    );
  expect(warningsUnder('')).toMatchObject([{ code: 'in-obstacle' }]);
  expect(warningsUnder('// ethogram-ignore in-obstacle')).toEqual([]);
});
