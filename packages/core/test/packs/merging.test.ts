import { describe, expect, test } from 'vitest';
import { originOf } from '@ethogram/tools/authoring';
import { createWorld } from '@ethogram/core';
import { contentOf, farm, mistakes, mod, pack } from '../../../../test/support/packs.ts';

const paramsOf = (content, species, more = {}) => createWorld(content, 'field').spawn({ species, ...more }).params;
const patchGoat = (id, patch, requires) =>
  mod(id, { 'species/goat.json': { patches: 'farm:goat', ...patch } }, requires);
const ibex = (keys) => ({ 'species/ibex.json': { id: 'ibex', extends: 'goat', ...keys } });

describe('parameters', () => {
  test('later wins: behavior, parent, species, trait, spawn entry', () => {
    const content = contentOf(
      farm({
        ...ibex({ params: { speed: { $times: 1.5 } } }),
        'traits/fit.json': { id: 'fit', params: { speed: { $plus: 1 } } },
      }),
    );
    expect(paramsOf(content, 'goat').speed).toBe(4);
    expect(paramsOf(content, 'ibex').speed).toBe(6);
    expect(paramsOf(content, 'ibex', { traits: ['fit'] }).speed).toBe(7);
    expect(paramsOf(content, 'ibex', { traits: ['fit'], params: { speed: { $times: 0.5 } } }).speed).toBe(3.5);
  });

  test('a changed value keeps its range, and the error points at the operator', () => {
    const [found, ...others] = mistakes(farm(ibex({ params: { speed: { $times: 3 } } })));
    expect(found).toMatchObject({ file: 'species/ibex.json', line: 5, message: expect.stringContaining('10') });
    expect(others).toEqual([]);
  });

  test('null gives the behavior its say again', () => {
    expect(paramsOf(contentOf(farm(ibex({ params: { speed: null } }))), 'ibex').speed).toBe(2);
  });

  test('a table is changed key by key', () => {
    const content = contentOf(farm(ibex({ params: { likes: { hay: { $times: 2 }, grass: null, moss: 3 } } })));
    expect(paramsOf(content, 'ibex').likes).toEqual({ hay: 4, moss: 3 });
  });

  test("operators in a spawn entry add up through a world's parents", () => {
    const faster = (id, parent) => ({
      [`worlds/${id}.json`]: {
        id,
        extends: parent,
        spawn: { $change: { first: { params: { speed: { $plus: 1 } } } } },
      },
    });
    expect(
      createWorld(contentOf(farm({ ...faster('b', 'field'), ...faster('c', 'b') })), 'c').get('a').params.speed,
    ).toBe(6);
  });
});

describe('a child of a behavior', () => {
  const child = (keys) => farm({ 'behaviors/kid.json': { id: 'kid', extends: 'grazer', ...keys } });
  const valueIn = (keys, path, id = 'kid') => originOf(contentOf(child(keys)), 'behavior', id, path)?.value;
  const tickAfter = (tick) => valueIn({ states: { grazing: { tick } } }, 'states.grazing.tick');
  const full = { id: 'full', guard: 'hunger == 0', target: 'resting' };

  test('deletes a nested key for itself alone', () => {
    const keys = { states: { grazing: { on: { threat: null } } } };
    expect(valueIn(keys, 'states.grazing.on')).toEqual({});
    expect(valueIn(keys, 'states.grazing.on', 'grazer')).toEqual({ threat: 'resting' });
  });

  test('is checked again after a deletion', () => {
    expect(mistakes(child({ params: { speed: { default: null } } }))).toMatchObject([{ code: 'missing-key' }]);
    expect(mistakes(child({ states: { grazing: null } }))[0].message).toContain('grazing');
  });

  test('edits a list with every operator', () => {
    expect(tickAfter({ $add: 'hunger = 0' })).toEqual(['hunger -= 0.5', full, 'hunger = 0']);
    expect(tickAfter({ $remove: ['full'] })).toEqual(['hunger -= 0.5']);
    expect(tickAfter({ $remove: 'hunger -= 0.5' })).toEqual([full]);
    expect(tickAfter({ $change: { full: { guard: 'hunger < 0.1' } } })).toEqual([
      'hunger -= 0.5',
      { ...full, guard: 'hunger < 0.1' },
    ]);
    expect(tickAfter({ $before: { full: ['hunger = 0'] }, $after: { full: 'hunger = 1' } })).toEqual([
      'hunger -= 0.5',
      'hunger = 0',
      full,
      'hunger = 1',
    ]);
  });

  test('is told when a rule it would change is not there', () => {
    expect(mistakes(child({ states: { grazing: { tick: { $change: { ful: {} } } } } }))).toMatchObject([
      { code: 'missing-item', message: expect.stringContaining('Did you mean "full"') },
    ]);
  });

  test('is told when it multiplies text', () => {
    expect(mistakes(child({ initial: { $times: 2 } }))).toMatchObject([
      { message: '$times edits a number, but the inherited value is "resting".' },
    ]);
  });

  test('keeps the target of a transition to which it adds a guard', () => {
    expect(
      valueIn({ states: { grazing: { on: { threat: { guard: 'hunger < 1' } } } } }, 'states.grazing.on.threat'),
    ).toEqual({
      target: 'resting',
      guard: 'hunger < 1',
    });
  });
});

describe('mods', () => {
  test('a mod changes speed, the base later changes sight, and both reach a child', () => {
    const later = farm({ ...ibex({}), 'species/goat.json': { id: 'goat', behavior: 'grazer', params: { sight: 9 } } });
    expect(paramsOf(contentOf(patchGoat('fast', { params: { speed: 8 } }), later), 'ibex')).toMatchObject({
      speed: 8,
      sight: 9,
    });
  });

  test('two mods add to one list, scale one number and remove one item without a word', () => {
    const patch = (tag) => ({ tags: { $add: [tag, 'modded'], $remove: ['prey'] }, params: { speed: { $times: 0.5 } } });
    const content = contentOf(farm(), patchGoat('a', patch('x')), patchGoat('b', patch('y')));
    expect(createWorld(content, 'field').get('a')).toMatchObject({ tags: ['x', 'modded', 'y'], params: { speed: 1 } });
    expect(content.warnings).toEqual([]);
  });

  test.each([
    [{ params: { speed: 1 } }, { params: { speed: 3 } }],
    [{ tags: { $add: ['x'] } }, { tags: ['y'] }],
    [{ params: { speed: 1 } }, { params: { speed: null } }],
  ])('%j then %j: a warning names winner and loser', (first, second) => {
    const { warnings } = contentOf(farm(), patchGoat('a', first), patchGoat('b', second));
    const outcome = second.params?.speed === null ? /"b" deletes.*"a" loses/ : /"b" wins.*"a" loses/;
    expect(warnings).toMatchObject([{ code: 'conflict', pack: 'b', message: expect.stringMatching(outcome) }]);
  });

  test('a mod that requires another wins over it in silence, whatever the order given', () => {
    const content = contentOf(
      patchGoat('b', { params: { speed: 3 } }, { a: '^1' }),
      patchGoat('a', { params: { speed: 1 } }),
      farm(),
    );
    expect(content.packs.map(({ id }) => id)).toEqual(['farm', 'a', 'b']);
    expect(paramsOf(content, 'goat').speed).toBe(3);
    expect(content.warnings).toEqual([]);
  });

  test('every value tells who set it and what it replaced', () => {
    const content = contentOf(farm(ibex({})), patchGoat('fast', { params: { speed: { $times: 2 } } }));
    expect(originOf(content, 'species', 'ibex', 'params.speed')).toMatchObject({
      value: 8,
      pack: 'fast',
      file: 'species/goat.json',
      line: 4,
      id: 'farm:goat',
      patch: true,
      replaced: {
        value: 4,
        pack: 'farm',
        line: 8,
        patch: false,
        replaced: { value: 2, kind: 'behavior', id: 'farm:grazer' },
      },
    });
    expect(originOf(content, 'species', 'ibex', 'params.wings')).toBeUndefined();
    expect(() => originOf(content, 'species', 'ibx', 'tags')).toThrow(/Did you mean "ibex"/);
  });

  test('a ring, a wrong version and a missing pack are each one error', () => {
    const needing = (id, other) => pack(id, {}, { requires: { [other]: '*' } });
    const messages = (...packs) => mistakes(...packs).map(({ message }) => message);
    expect(messages(needing('a', 'b'), needing('b', 'c'), needing('c', 'a'))).toEqual([
      expect.stringContaining('a -> b -> c -> a'),
    ]);
    expect(messages(farm(), patchGoat('m', {}, { farm: '^2.1' }))).toEqual([expect.stringMatching(/\^2\.1.*1\.0\.0/)]);
    expect(messages(patchGoat('m', { tags: { $remove: ['prey'] } }))).toEqual([
      expect.stringMatching(/"farm".*not loaded/),
    ]);
    expect(messages(farm(), farm())).toEqual([expect.stringContaining('twice')]);
  });

  test("a bare id is the pack's own, else that of one pack it requires", () => {
    const ownGoat = (id) => mod(id, { 'species/goat.json': { id: 'goat', extends: 'goat', params: { sight: 1 } } });
    expect(paramsOf(contentOf(farm(), ownGoat('a')), 'a:goat')).toMatchObject({ speed: 4, sight: 1 });
    expect(mistakes(farm(), ownGoat('a'), mod('b', ibex({}), { a: '*' }))).toMatchObject([
      { code: 'shadowed-id' },
      { code: 'ambiguous-id' },
    ]);
    expect(mistakes(farm(), pack('c', ibex({})))[0].message).toContain('"requires"');
  });
});
