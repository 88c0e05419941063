import { describe, expect, test } from 'vitest';
import {
  applyChanges,
  editsAsMod,
  formatJson,
  insertValue,
  referencesTo,
  removeValue,
  renameDefinition,
  renameState,
  setField,
  setValue,
  valueAt,
} from '@ethogram/tools/authoring';
import { originOf } from '@ethogram/tools/authoring';
import { createWorld } from '@ethogram/core';
import { contentOf, farm, mod } from '../../../../test/support/packs.ts';

const hunter = {
  id: 'hunter',
  description: "Hunts a 'goat' that is grazing.",
  params: { favorite: { type: 'species', default: 'goat' } },
  vars: { mood: 'goat' },
  senses: { prey: { of: 'goat', where: "matches(it, 'grazing') && is(it, 'farm:goat')" } },
  formulas: { tasty: { args: { p: 'goat' }, value: "species(p) == 'goat'" } },
  initial: 'resting',
  states: {
    resting: { tick: [{ guard: 'any(prey)', actions: "spawn('goat', { state: 'grazing' })", target: 'grazing' }] },
    grazing: { tick: [{ guard: "matches(self, 'grazing')", actions: "emit('goat')" }] },
  },
};
const packs = [
  farm({
    'behaviors/hunter.json': hunter,
    'behaviors/shy.json': {
      id: 'shy',
      extends: 'grazer',
      on: { bell: '.grazing' },
      states: { grazing: { tags: 'busy' } },
    },
    'species/wolf.json': { id: 'wolf', behavior: 'hunter' },
    'species/ibex.json': { id: 'ibex', extends: 'goat', params: { speed: { $times: 1.5 } } },
    'traits/fit.json': { id: 'fit', params: { sight: 7 } },
    'worlds/field.json': {
      id: 'field',
      order: ['goat'],
      spawn: [{ species: 'goat', state: 'grazing', traits: ['fit'] }, { species: 'wolf' }],
      script: [{ tick: 2, to: 'goat', event: 'threat' }],
    },
  }),
  mod('extra', { 'species/goat.json': { patches: 'farm:goat', traits: { $add: ['fit'] } } }),
];
const content = contentOf(...packs);
function story(all) {
  const world = createWorld(contentOf(...all), 'field');
  world.step(12);
  return world.creatures().map(({ id, vars, params, changedAt }) => [id, vars, params.sight, changedAt]);
}

describe('renaming a definition', () => {
  test('changes every mention, in expressions too, and no text that only looks like one', () => {
    const [base, extra] = applyChanges(packs, renameDefinition(content, 'species', 'goat', 'sheep'));
    expect(base.files['species/goat.json']).toBeUndefined();
    expect(valueAt(base.files['species/sheep.json'], ['formerIds'])).toEqual(['goat']);
    expect(valueAt(extra.files['species/goat.json'], ['patches'])).toBe('farm:sheep');
    expect(base.files['behaviors/hunter.json'].match(/.{6}goat/g)).toEqual(["ts a 'goat", 'od": "goat', "emit('goat"]);
    expect(story([base, extra])).toEqual(story(packs));
  });

  test.each([
    ['behavior', 'grazer', 'nibbler'],
    ['trait', 'fit', 'keen'],
    ['species', 'goat', 'hunter'],
    ['behavior', 'hunter', 'goat'],
  ])('the %s %s becomes %s, and the world runs as before', (kind, id, name) => {
    expect(story(applyChanges(packs, renameDefinition(content, kind, id, name)))).toEqual(story(packs));
  });

  test('refuses a name that is taken or unusable', () => {
    expect(() => renameDefinition(content, 'species', 'goat', 'wolf')).toThrow(/already/);
    expect(() => renameDefinition(content, 'species', 'goat', '../x')).toThrow(/cannot be an id/);
  });

  test('what refers to it can be listed before a delete', () => {
    expect(referencesTo(content, 'trait', 'fit').map(({ pack, file }) => `${pack} ${file}`)).toEqual([
      'extra species/goat.json',
      'farm worlds/field.json',
    ]);
  });
});

describe('renaming a state', () => {
  test("reaches children, worlds and others' expressions, but not a namesake in another behavior", () => {
    const renamed = applyChanges(packs, renameState(content, 'shy', 'grazing', 'eating'));
    const { files } = renamed[0];
    expect(valueAt(files['behaviors/shy.json'], [])).toMatchObject({
      on: { bell: '.eating' },
      states: { eating: { tags: 'busy' } },
    });
    expect(valueAt(files['behaviors/grazer.json'], ['renames'])).toEqual({ states: { grazing: 'eating' } });
    expect(files['behaviors/hunter.json'].match(/eating/g)).toHaveLength(2);
    expect(story(renamed)).toEqual(story(packs));
  });

  test('and renaming it back gives the same bytes', () => {
    const there = applyChanges(packs, renameState(content, 'grazer', 'resting', 'idle'));
    const back = renameState(contentOf(...there), 'grazer', 'idle', 'resting', { remember: false });
    expect(applyChanges(there, back)).toEqual(packs);
  });

  test('into another state mends the targets both ways, and can be undone', () => {
    const text = setValue(packs[0].files['behaviors/grazer.json'], ['states', 'awake'], {});
    const start = applyChanges(packs, [{ pack: 'farm', path: 'behaviors/grazer.json', text }]);
    const nested = applyChanges(start, renameState(contentOf(...start), 'grazer', 'resting', 'awake.resting'));
    expect(valueAt(nested[0].files['behaviors/grazer.json'], [])).toMatchObject({
      initial: 'awake',
      states: {
        grazing: { id: 'grazing', on: { threat: 'awake.resting' } },
        awake: { initial: 'resting', states: { resting: { tick: [{ target: '#grazing' }] } } },
      },
    });
    expect(story(nested)).toEqual(story(packs));
    const lifted = applyChanges(nested, renameState(contentOf(...nested), 'grazer', 'awake.resting', 'resting'));
    expect(valueAt(lifted[0].files['behaviors/grazer.json'], ['states', 'awake'])).toEqual({});
  });
});

describe('edits saved as a mod', () => {
  const edit = (path, change) => ({ pack: 'farm', path, text: change(packs[0].files[path]) });
  const rule = { guard: 'hunger == 1', target: 'grazing' };

  test('are small patches that have the effect of the edits', () => {
    const edited = applyChanges(packs, [
      edit('behaviors/grazer.json', (text) => {
        const faster = setField(text, ['params', 'grazeAbove'], 0.25);
        return insertValue(
          removeValue(faster, ['states', 'grazing', 'on', 'threat']),
          ['states', 'resting', 'tick', 0],
          rule,
        );
      }),
      edit('species/goat.json', (text) =>
        insertValue(setField(text, ['params', 'speed'], undefined), ['tags', 1], 'shy'),
      ),
      edit('species/ibex.json', (text) => setValue(text, ['params', 'speed', '$times'], 3)),
      edit('species/kid.json', () => formatJson({ id: 'kid', extends: 'goat' })),
    ]);
    const { mod: mine, left } = editsAsMod(packs, edited, 'mine');
    const written = (path) => valueAt(mine.files[path], []);
    expect(written('behaviors/grazer.json')).toEqual({
      patches: 'farm:grazer',
      params: { grazeAbove: 0.25 },
      states: { resting: { tick: { $before: { eat: [rule] } } }, grazing: { on: { threat: null } } },
    });
    expect(written('species/goat.json')).toEqual({
      patches: 'farm:goat',
      tags: { $add: ['shy'] },
      params: { speed: null },
    });
    expect(left).toEqual([]);
    const modded = contentOf(...packs, mine);
    expect(modded.warnings).toEqual([]);
    expect(modded.species).toContain('mine:kid');
    expect(originOf(modded, 'species', 'ibex', 'params.speed').value).toBe(6);
    expect(story([...packs, mine])).toEqual(story(edited));
  });

  test('say what no patch can do', () => {
    const { left } = editsAsMod(packs, applyChanges(packs, [edit('species/ibex.json', () => null)]), 'mine');
    expect(left).toEqual([expect.stringContaining('delete or rename the species "farm:ibex"')]);
  });
});
