import { describe, expect, test } from 'vitest';
import { checkPacks } from '@ethogram/core';
import { applyChanges, referencesTo, renameDefinition, renameState, valueAt } from '@ethogram/tools/authoring';
import { checkScenarios } from '@ethogram/tools/balance';
import { contentOf, farm, mod } from '../../../../test/support/packs.ts';

const wolves = (files = {}, hunter = {}) =>
  farm({
    'behaviors/hunter.json': { id: 'hunter', vars: { s: '' }, initial: 'idle', states: { idle: {} }, ...hunter },
    'species/wolf.json': { id: 'wolf', behavior: 'hunter' },
    ...files,
  });

/** The packs once the wolf is a lynx. They must still be right. */
function renamed(...packs) {
  const after = applyChanges(
    packs,
    renameDefinition(contentOf(...packs), 'species', 'wolf', 'lynx', { remember: false }),
  );
  expect(checkScenarios(contentOf(...after))).toEqual([]);
  return after;
}
const written = (pack, path, ...keys) => valueAt(pack.files[path], keys);
const wolvesIn = (packs) =>
  packs
    .flatMap(({ files }) => Object.values(files))
    .join()
    .match(/.{0,20}wolf.{0,20}/g) ?? [];

describe('a rename finds an id in an expression', () => {
  test.each([
    ['after an empty text', "s == '' && is(self, 'wolf')"],
    ['after an apostrophe in a template', "`${s}'s` == s && is(self, 'wolf')"],
    ['after a bracket in a template', "is(`)` == s ? self : self, 'wolf')"],
    ['after an escaped quote', "s == 'it\\'s' && is(self, 'wolf')"],
    ['in double quotes', 'is(self, "wolf")'],
    ['inside a template', "`${label('wolf')}` == s"],
    ['after a letter whose accent is a character of its own', "s == 'gro\u0308ße' && is(self, 'wolf')"],
    ['with its kind and pack', "is(self, 'species/farm:wolf')"],
  ])('%s', (_, test) => {
    const [after] = renamed(wolves({}, { formulas: { test } }));
    expect(written(after, 'behaviors/hunter.json', 'formulas', 'test')).toBe(test.replace('wolf', 'lynx'));
  });

  test('but not a text that only looks like a call', () => {
    const test = "s == `is(self, 'wolf')`";
    const [after] = renamed(wolves({}, { formulas: { test } }));
    expect(written(after, 'behaviors/hunter.json', 'formulas', 'test')).toBe(test);
  });
});

test('a rename goes by the type of a value, not by the name of its field', () => {
  const [after] = renamed(
    wolves(
      {
        'behaviors/parrot.json': { id: 'parrot', params: { favorite: 'wolf' } },
        'species/polly.json': { id: 'polly', behavior: 'parrot', params: { favorite: 'wolf' } },
        'species/cub.json': { id: 'cub', behavior: 'hunter', params: { favorite: 'wolf' } },
        'worlds/zoo.json': {
          id: 'zoo',
          spawn: ['polly', 'cub'].map((species) => ({ species, params: { favorite: 'wolf' } })),
        },
      },
      { params: { favorite: { type: 'species', default: 'wolf' } } },
    ),
  );
  const favorite = (path, ...keys) => written(after, path, ...keys, 'params', 'favorite');
  expect([
    favorite('behaviors/parrot.json'),
    favorite('species/polly.json'),
    favorite('worlds/zoo.json', 'spawn', 0),
  ]).toEqual(['wolf', 'wolf', 'wolf']);
  expect([
    favorite('behaviors/hunter.json').default,
    favorite('species/cub.json'),
    favorite('worlds/zoo.json', 'spawn', 1),
  ]).toEqual(['lynx', 'lynx', 'lynx']);
});

describe('a rename reaches what loading does not check', () => {
  const kin = { params: { kin: { type: 'species', default: '' } }, vars: { wild: false } };

  test('looks, scenarios, and traits that no creature has', () => {
    const packs = renamed(
      wolves(
        {
          'traits/loyal.json': { id: 'loyal', params: { kin: 'wolf' }, vars: { wild: "=is(self, 'wolf')" } },
          'worlds/den.json': { id: 'den', spawn: [{ species: 'wolf' }], look: { focus: 'wolf' } },
          'scenarios/howl.json': {
            id: 'howl',
            world: 'den',
            for: 1,
            set: { 'wolf.kin': 'wolf' },
            script: [{ tick: 1, to: 'wolf', remove: true }],
            expect: [
              { who: 'wolf', holds: "kin == 'wolf'" },
              { emits: 'howl', data: { by: 'farm:wolf' } },
            ],
          },
        },
        { ...kin, entry: "emit('howl', { by: species(self) })" },
      ),
    );
    expect(wolvesIn(packs)).toEqual([]);
  });

  test('but the name of a spawn entry is no id', () => {
    const scenario = { id: 's', world: 'den', for: 1, expect: [{ who: 'wolf', exists: true }] };
    const den = { id: 'den', spawn: [{ species: 'goat', name: 'wolf' }], look: { focus: 'wolf' } };
    expect(
      referencesTo(contentOf(wolves({ 'worlds/den.json': den, 'scenarios/s.json': scenario })), 'species', 'wolf'),
    ).toEqual([]);
  });

  test('what a patch has replaced or removed, so that the base still loads alone', () => {
    const base = wolves(
      {
        'species/cub.json': { id: 'cub', behavior: 'hunter', params: { kin: 'wolf' } },
        'worlds/den.json': { id: 'den', order: ['wolf', 'cub'], spawn: [{ species: 'wolf' }] },
      },
      { ...kin, formulas: { alike: "kin == 'wolf'" }, exit: ["spawn('wolf')", 'wild = true'] },
    );
    const tame = mod('tame', {
      'behaviors/hunter.json': { patches: 'hunter', formulas: { alike: 'true' }, exit: { $remove: ["spawn('wolf')"] } },
      'species/cub.json': { patches: 'cub', params: { kin: 'goat' } },
      'worlds/den.json': { patches: 'den', order: { $remove: ['wolf'] }, spawn: [{ species: 'goat' }] },
    });
    const after = renamed(base, tame);
    expect(wolvesIn(after)).toEqual([]);
    expect(contentOf(after[0]).species).toContain('farm:lynx');
  });

  test('a trait that two mods both add', () => {
    const adding = (id) => mod(id, { 'species/wolf.json': { patches: 'wolf', traits: { $add: ['fit'] } } });
    const content = contentOf(wolves({ 'traits/fit.json': { id: 'fit' } }), adding('one'), adding('two'));
    expect(referencesTo(content, 'trait', 'fit').map(({ pack }) => pack)).toEqual(['one', 'two']);
  });
});

test('a renamed state is found after an empty text, in a look and in a scenario', () => {
  const packs = [
    wolves(
      {
        'species/wolf.json': { id: 'wolf', behavior: 'hunter', look: { states: { idle: { glow: true } } } },
        'scenarios/s.json': { id: 's', world: 'field', for: 1, expect: [{ who: 'wolf', is: 'idle' }] },
      },
      { formulas: { calm: "s == '' && matches(self, 'idle')" } },
    ),
  ];
  const [after] = applyChanges(
    packs,
    renameState(contentOf(...packs), 'hunter', 'idle', 'lazing', { remember: false }),
  );
  expect(Object.values(after.files).join()).not.toContain('idle');
});

describe('references are listed while packs have errors', () => {
  const filesNaming = (files) => {
    const packs = [wolves(files)];
    expect(checkPacks(packs).content).toBeUndefined();
    return referencesTo(packs, 'species', 'farm:wolf').map(({ file }) => file);
  };
  const den = { id: 'den', spawn: [{ species: 'wolf' }] };

  test.each([
    ['another file does not parse', { 'behaviors/grazer.json': '{ "id": "grazer", ' }],
    ['its behavior is missing', { 'species/wolf.json': { id: 'wolf', behavior: 'none' } }],
    ['its own file does not parse', { 'species/wolf.json': '{ "id": "wolf", ' }],
    ['the world that names it has a wrong map', { 'worlds/den.json': { ...den, space: { type: 'tiles' } } }],
  ])('%s', (_, files) => expect(filesNaming({ 'worlds/den.json': den, ...files })).toEqual(['worlds/den.json']));

  test.each(["is(nobody, 'wolf')", "nothing(is(self, 'wolf'))", "is(self, 'wolf') &&", "1 ; is(self, 'wolf')"])(
    'the expression that names it is wrong: %s',
    (test) =>
      expect(filesNaming({ 'behaviors/b.json': { id: 'b', formulas: { test } } })).toEqual(['behaviors/b.json']),
  );
});
