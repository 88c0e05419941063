import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexPacks } from '@ethogram/core/toolkit';
import { farm, farmFiles, mod } from '../../../../test/support/packs.ts';

const hunter = {
  id: 'hunter',
  params: { sight: 5 },
  vars: { target: { type: 'creature', of: 'goat' } },
  needs: { world: { night: false } },
  events: { call: { loudness: 'number' } },
  formulas: { near: { args: { other: 'goat' }, value: 'distance(other) < sight && !world.night' } },
  initial: 'idle',
  states: {
    idle: { on: { call: { guard: 'event.loudness > target.hunger', target: 'hunting' } } },
    hunting: { entry: ["let gap = matches(target, 'grazing') ? 1 : 2", "spawn('goat', { count: gap })"] },
  },
};
const files = {
  'behaviors/hunter.json': hunter,
  'species/wolf.json': { id: 'wolf', behavior: 'hunter', params: { sight: 9 }, look: { size: 'sight' } },
  'traits/fit.json': { id: 'fit', declares: { vars: { zest: '=1' } }, params: { sight: 7 } },
  'scenarios/hunt.json': {
    id: 'hunt',
    world: 'field',
    for: 1,
    spawn: [{ species: 'wolf', state: 'idle', traits: ['fit'] }],
    script: [{ tick: 1, to: 'wolf', event: 'call', data: { loudness: 1 } }],
    set: { 'wolf.sight': 2 },
    expect: [{ who: 'wolf', holds: 'sight > 1' }],
  },
};
const textOf = ({ source, offset, length }) => source.text.slice(offset, offset + length);

/** What the names of a file stand for, each with the file that declares it. */
const meanings = ({ mentions }, path) =>
  new Set(
    mentions
      .filter(({ span }) => span.source.path === path)
      .map(({ span, means: [meant] }) => [textOf(span), meant?.is, meant?.at?.source.path].join(' ').trim()),
  );

test('each name of a behavior is recorded with its place and its declaration', () => {
  const [own, grazer] = ['behaviors/hunter.json', 'behaviors/grazer.json'];
  expect(meanings(indexPacks([farm(files)]), own)).toEqual(
    new Set([
      'goat definition species/goat.json',
      ...['distance', 'matches', 'spawn'].map((name) => `${name} word`),
      `other argument ${own}`,
      `sight param ${own}`,
      `night var ${own}`,
      `target var ${own}`,
      `loudness eventField ${own}`,
      `gap local ${own}`,
      `idle state ${own}`,
      `hunting state ${own}`,
      `hunger var ${grazer}`,
      `grazing state ${grazer}`,
    ]),
  );
});

test('a field that a patch changes is still declared where it was first written', () => {
  const keen = mod('keen', { 'behaviors/hunter.json': { patches: 'hunter', params: { sight: 6 } } });
  const { mentions } = indexPacks([farm(files), keen]);
  const places = mentions.filter(({ written }) => written === 'sight').map(({ means }) => means[0].at.source.pack);
  expect(new Set(places)).toEqual(new Set(['farm']));
});

test('a file that does not parse leaves the names of the others', () => {
  const found = meanings(indexPacks([farm({ ...files, 'behaviors/grazer.json': '{' })]), 'behaviors/hunter.json');
  expect([...found]).toEqual(expect.arrayContaining(['goat definition species/goat.json', 'hunger']));
});

test('the type of each part of an expression is known', () => {
  const index = indexPacks([farm(files)]);
  const guard = index.mentions.find(({ among, written }) => among === 'creature' && written === 'hunger').within;
  const typeAt = (word) => index.typeAt(guard, hunter.states.idle.on.call.guard.indexOf(word));
  expect([typeAt('loudness').is, typeAt('>').is, typeAt('target').of.name]).toEqual(['number', 'boolean', 'goat']);
});

test('whatever value is put wherever, there is an index, and each name stands where it says', () => {
  const all = { ...farmFiles, ...files };
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  const values = [
    null,
    1,
    '',
    'x',
    'goat',
    'world',
    '=a.',
    "is(self, 'goat",
    [],
    ['x'],
    {},
    { a: 'goat' },
    { $remove: ['x'] },
  ];
  const edit = fc.tuple(
    fc.constantFrom(...pathsIn(all).filter(({ length }) => length > 1)),
    fc.constantFrom(...values),
  );
  fc.assert(
    fc.property(edit, fc.boolean(), ([path, value], isUndone) => {
      const damaged = structuredClone(all);
      path.slice(0, -1).reduce((at, key) => at[key], damaged)[path.at(-1)] = value;
      // A patch that mends the damage leaves it in a version that loading never checks.
      const { id, ...whole } = all[path[0]];
      const mods = isUndone ? [mod('mend', { [path[0]]: { patches: id, ...whole } })] : [];
      for (const { span, written } of indexPacks([farm(damaged), ...mods]).allMentions)
        expect(textOf(span)).toBe(written);
    }),
    { seed: 13, numRuns: 200 },
  );
});
