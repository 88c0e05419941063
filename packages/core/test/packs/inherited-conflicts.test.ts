import { describe, expect, test } from 'vitest';
import { checkPacks } from '@ethogram/core';
import { mod, pack } from '../../../../test/support/packs.ts';

const base = pack('farm', {
  'behaviors/b.json': {
    id: 'b',
    initial: 'idle',
    tick: [{ id: 'call', actions: "emit('call')" }],
    states: { idle: { on: { tired: 'nap' } }, nap: { on: { wake: 'idle' } } },
  },
  'behaviors/c.json': { id: 'c', extends: 'b' },
  'behaviors/d.json': { id: 'd', extends: 'c' },
  'species/goat.json': { id: 'goat', name: 'Goat', behavior: 'b' },
});
const conflictsOf = (...mods) => checkPacks([base, ...mods]).diagnostics.filter(({ code }) => code === 'conflict');
const behavior = (id, file, requires) => mod(id, { 'behaviors/x.json': file }, requires);

describe('what one mod deletes from an ancestor', () => {
  const noNap = { states: { idle: { on: { tired: null } }, nap: null } };
  const napping = { states: { idle: { on: { night: 'nap' } }, nap: { entry: "emit('z')" } } };
  const m1 = behavior('m1', { patches: 'farm:b', ...noNap });

  test.each([
    [{ patches: 'farm:c' }, 'farm:c'],
    [{ patches: 'farm:d' }, 'farm:d'],
    [{ id: 'own', extends: 'farm:b' }, 'm2:own'],
  ])('is a conflict for an unrelated mod that edits it in %j', (head, child) => {
    const m2 = behavior('m2', { ...head, ...napping });
    const message = expect.stringMatching(`^"m1" deletes this part of behavior "farm:b".*"m2" edits it in "${child}"`);
    expect(conflictsOf(m1, m2)).toMatchObject([{ pack: 'm2', message }]);
    expect(conflictsOf(m2, m1)).toMatchObject([{ pack: 'm2', message }]);
    expect(conflictsOf(m1, behavior('m2', { ...head, ...napping }, { m1: '*' }))).toEqual([]);
    expect(conflictsOf(m2, behavior('m1', { patches: 'farm:b', ...noNap }, { m2: '*' }))).toEqual([]);
  });

  test('counts if the mod deletes it in a parent that it puts in between', () => {
    const between = mod('m1', {
      'behaviors/mid.json': { id: 'mid', extends: 'farm:b', ...noNap },
      'behaviors/c.json': { patches: 'farm:c', extends: 'mid' },
    });
    expect(conflictsOf(between, behavior('m2', { patches: 'farm:c', ...napping }))).toMatchObject([{ pack: 'm2' }]);
  });

  test('names the mod that removed a rule', () => {
    const remover = behavior('m1', { patches: 'farm:b', tick: { $remove: 'call' } });
    const changer = behavior('m2', { patches: 'farm:c', tick: { $change: { call: { guard: 'time > 1' } } } });
    expect(conflictsOf(remover, changer)).toMatchObject([{ message: expect.stringContaining('"m1" deletes') }]);
  });

  test('is no conflict for a mod that deletes it too, or edits something else', () => {
    expect(conflictsOf(m1, behavior('m2', { patches: 'farm:c', ...noNap }))).toEqual([]);
    expect(conflictsOf(m1, behavior('m2', { patches: 'farm:c', states: { idle: { tags: 'calm' } } }))).toEqual([]);
  });

  test('is no conflict once a later patch has put it back', () => {
    const restorer = behavior('m3', { patches: 'farm:b', states: { nap: { on: { wake: 'idle' } } } }, { m1: '*' });
    expect(conflictsOf(m1, restorer, behavior('m2', { patches: 'farm:c', ...napping }))).toEqual([]);
  });

  test('is no conflict if it is never inherited', () => {
    const unnamer = mod('m1', { 'species/x.json': { patches: 'farm:goat', name: null } });
    const ibex = mod('m2', { 'species/x.json': { id: 'ibex', extends: 'farm:goat', name: 'Ibex' } });
    expect(conflictsOf(unnamer, ibex)).toEqual([]);
  });
});

describe('a former id', () => {
  const heir = (id, former, requires) =>
    mod(id, { 'species/x.json': { id: `${id}-kid`, behavior: 'farm:b', formerIds: [former] } }, requires);

  test('that two unrelated mods claim is a conflict, which the later one wins', () => {
    const [a, b] = [heir('a', 'farm:sheep'), heir('b', 'farm:sheep')];
    expect(conflictsOf(a, b)).toMatchObject([
      { pack: 'b', message: expect.stringMatching(/"farm:sheep".*"b:b-kid", which a save then gets.*"a:a-kid"/) },
    ]);
    expect(conflictsOf(b, a)).toMatchObject([{ pack: 'a' }]);
  });

  test('is no conflict if one mod requires the other, each means its own, or the id is still in use', () => {
    expect(conflictsOf(heir('a', 'farm:sheep'), heir('b', 'farm:sheep', { a: '*' }))).toEqual([]);
    expect(conflictsOf(heir('a', 'sheep'), heir('b', 'sheep'))).toEqual([]);
    expect(conflictsOf(heir('a', 'farm:goat'), heir('b', 'farm:goat'))).toEqual([]);
  });
});
