import { checkPacks, createWorld, loadWorld } from '@ethogram/core';
import { valueAt } from '@ethogram/tools/authoring';
import { checkScenarios } from '@ethogram/tools/balance';
import { describe, expect, test, vi } from 'vitest';
import { sendEdit, useQuestion } from '../../src/features/chart/send-edit.ts';
import { service as chart } from '../../src/features/chart/worker.ts';
import { placesNaming, rename } from '../../src/features/packs/definitions.ts';
import { service as packs } from '../../src/features/packs/worker.ts';
import { switchPack } from '../../src/workspace/add-pack.ts';
import { farm, grazer, mod } from '../../../../test/support/packs.ts';
import { openSession, settle } from '../open-session.ts';

const GOAT = { pack: 'farm', path: 'species/goat.json' };
const GRAZER = 'behaviors/grazer.json';
const den = { id: 'den', spawn: [{ species: 'goat', state: 'grazing' }] };

/** A session on `base`, with the mods switched off. */
async function withIdle(base, ...mods) {
  const session = await openSession([base, ...mods], { services: { chart, packs } });
  const { workspace } = session;
  for (const { name } of mods) switchPack(workspace, workspace.pack(name), false);
  await settle(session);
  return {
    session,
    json: (pack, path) => valueAt(workspace.textOf({ pack, path }), []),
    places: async (file) =>
      (await placesNaming(session, file)).map((at) => `${at.pack} ${at.file}${at.unsure ? '?' : ''}`),
    rename: (file, name) => rename(session, workspace.pack(file.pack), file, name),
    edit: (edit) => sendEdit(session, 'farm:grazer', edit),
    question: () => vi.waitUntil(() => useQuestion.of(session).getState().question, { timeout: 5000 }),
    /** What is wrong with some packs when they are loaded together. */
    mistakes(...keys) {
      const { content, diagnostics } = checkPacks(keys.map((key) => workspace.pack(key)));
      return [...diagnostics, ...(content ? checkScenarios(content) : [])];
    },
  };
}

describe('a definition', () => {
  const winter = mod('winter', { 'species/goat.json': { patches: 'farm:goat' }, 'worlds/den.json': den });
  const deeper = mod('deeper', { 'species/kid.json': { id: 'kid', extends: 'goat' } }, { winter: '*' });
  const namesake = mod('own', { 'species/goat.json': { id: 'goat', behavior: 'grazer' }, 'worlds/den.json': den });

  test('is found and renamed in mods that are switched off, but a namesake is not', async () => {
    const { places, rename: renameTo, mistakes, json, session } = await withIdle(farm(), winter, deeper, namesake);
    expect(await places(GOAT)).toEqual([
      'farm worlds/field.json',
      'winter species/goat.json',
      'winter worlds/den.json',
      'deeper species/kid.json',
    ]);
    await renameTo(GOAT, 'sheep');
    expect(mistakes('farm', 'winter', 'deeper')).toEqual([]);
    expect(session.workspace.pack('own').files).toEqual(namesake.files);
    session.workspace.undo();
    expect(json('deeper', 'species/kid.json').extends).toBe('goat');
  });

  test('of a pack that is switched off is renamed there, and not in the copy that is switched on', async () => {
    const { session, rename: renameTo, json } = await withIdle(farm(), { ...farm(), name: 'old' }, winter);
    await renameTo({ ...GOAT, pack: 'old' }, 'sheep');
    expect(json('old', 'worlds/field.json').spawn[0].species).toBe('sheep');
    expect(session.workspace.pack('farm').files).toEqual(farm().files);
    expect(session.workspace.pack('winter').files).toEqual(winter.files);
  });

  test.each([
    ['does not parse', { 'worlds/den.json': '{ "id": "den", "spawn": [{ "species": "goat" ' }],
    ['fails its schema', { 'worlds/den.json': { ...den, step: [] } }],
    ['extends what is missing', { 'worlds/den.json': { ...den, extends: 'nothing' } }],
    ['is a broken patch', { 'species/goat.json': { patches: 'farm:goat', look: 3 } }],
  ])('is listed as unsure, and left, in a file that %s', async (_, files) => {
    const broken = mod('broken', { ...files, 'species/kid.json': { id: 'kid', extends: 'goat' } });
    const { places, rename: renameTo, json, session } = await withIdle(farm(), broken);
    const [path] = Object.keys(files);
    const expected = ['farm worlds/field.json', 'broken species/kid.json', `broken ${path}?`];
    expect((await places(GOAT)).toSorted()).toEqual(expected.toSorted());
    switchPack(session.workspace, session.workspace.pack('broken'), true);
    expect((await places(GOAT)).toSorted()).toEqual(expected.toSorted());
    await renameTo(GOAT, 'sheep');
    expect(json('broken', 'species/kid.json').extends).toBe('sheep');
    expect(session.workspace.pack('broken').files[path]).toBe(broken.files[path]);
  });

  test('is looked for in a mod whose pack.json does not parse', async () => {
    const { places } = await withIdle(farm(), { name: 'torn', files: { ...winter.files, 'pack.json': '{ "id' } });
    expect(await places(GOAT)).toEqual(['farm worlds/field.json', 'torn species/goat.json?', 'torn worlds/den.json?']);
  });

  test('whose own file is broken is still found, but not renamed', async () => {
    const { places, rename: renameTo } = await withIdle(farm({ [GOAT.path]: { id: 'goat', behavior: 3 } }));
    expect(await places(GOAT)).toEqual([expect.stringContaining('worlds/field.json')]);
    await expect(renameTo(GOAT, 'sheep')).rejects.toThrow('species/goat.json');
  });
});

describe('a state', () => {
  const move = (state, name, parent = '') => ({ do: 'move-state', state, parent, name });
  const winter = mod('winter', {
    [GRAZER]: { patches: 'grazer', states: { grazing: { tags: 'cold' }, huddling: { on: { thaw: 'grazing' } } } },
    'worlds/den.json': den,
    'scenarios/s.json': { id: 's', world: 'field', for: 1, expect: [{ who: 'a', is: 'grazing' }] },
  });
  const fasting = mod('fasting', {
    [GRAZER]: { patches: 'grazer', states: { grazing: null, resting: { tick: null } } },
  });

  test('is renamed and nested in mods that are switched off, even in one that takes it out', async () => {
    const { edit, mistakes, json } = await withIdle(farm(), winter, fasting);
    expect(await edit(move('grazing', 'eating'))).toBeUndefined();
    expect(Object.keys(json('winter', GRAZER).states)).toEqual(['eating', 'huddling']);
    expect(json('fasting', GRAZER).states.eating).toBeNull();
    await edit({ do: 'add-state', parent: '', name: 'calm' });
    expect(await edit(move('resting', 'resting', 'calm'))).toBeUndefined();
    for (const keys of [[], ['winter'], ['fasting']]) expect(mistakes('farm', ...keys)).toEqual([]);
  });

  test('is renamed in a target that a loaded mod hides', async () => {
    const hiding = mod('hiding', { [GRAZER]: { patches: 'grazer', states: { resting: { tick: null } } } });
    const { session, edit, mistakes } = await withIdle(farm(), hiding);
    switchPack(session.workspace, session.workspace.pack('hiding'), true);
    await edit(move('grazing', 'eating'));
    expect(mistakes('farm')).toEqual([]);
  });

  test('cannot take a name that such a mod has given', async () => {
    const { edit } = await withIdle(farm(), winter);
    expect(await edit(move('grazing', 'huddling'))).toContain('from the pack "winter"');
  });

  test('is deleted only once the designer has seen what depends on it', async () => {
    const { edit, question, json } = await withIdle(farm(), winter);
    for (const goOn of [false, true]) {
      const done = edit({ do: 'delete-state', state: 'grazing' });
      const { places, answer } = await question();
      expect(places.map(({ pack, file, enabled }) => [pack, file, enabled])).toEqual(
        [GRAZER, GRAZER, 'scenarios/s.json', 'worlds/den.json'].map((file) => ['winter', file, false]),
      );
      answer(goOn);
      await done;
      expect('grazing' in json('farm', GRAZER).states).toBe(!goOn);
    }
  });

  test.each([
    ['a rename, of a file that does not parse', move('grazing', 'eating'), '{ "states": { "grazing": '],
    [
      'deleting a rule, of a patch that changes it',
      { do: 'remove-item', item: ['states', 'grazing', 'tick', 1] },
      { patches: 'grazer', states: { grazing: { tick: { $change: { full: { guard: 'true' } } } } } },
    ],
  ])('the designer is told, before %s', async (_, change, file) => {
    const { edit, question } = await withIdle(farm(), mod('other', { [GRAZER]: file }));
    void edit(change);
    expect((await question()).places).toMatchObject([{ pack: 'other', file: GRAZER }]);
  });

  test('is renamed while another file has an error, once the designer has seen where that file names it', async () => {
    const torn = '{ "id": "den", "spawn": [{ "species": "goat", "state": "grazing" ';
    const { edit, question, json, session } = await withIdle(farm({ 'worlds/den.json': torn }));
    expect(await edit(move('resting', 'idle'))).toBeUndefined();
    const done = edit(move('grazing', 'eating'));
    const { places, answer } = await question();
    expect(places).toMatchObject([{ pack: 'farm', file: 'worlds/den.json' }]);
    answer(true);
    await done;
    expect(Object.keys(json('farm', GRAZER).states)).toEqual(['idle', 'eating']);
    expect(session.workspace.pack('farm').files['worlds/den.json']).toBe(torn);
    expect(await edit({ do: 'delete-state', state: 'eating' })).toBeUndefined();
  });

  test.each([GRAZER, 'worlds/den.json'])('is not renamed over what is being typed in %s', async (path) => {
    const { edit, session } = await withIdle(farm({ 'worlds/den.json': den }));
    const file = { pack: 'farm', path };
    session.workspace.transact('Type', [{ ...file, text: session.workspace.textOf(file).slice(0, -3) }]);
    const { files } = session.workspace.pack('farm');
    expect(await edit(move('grazing', 'eating'))).toContain(path);
    expect(session.workspace.pack('farm').files).toBe(files);
  });

  test('takes along an id that repeats its name, and keeps any other', async () => {
    const states = {
      resting: { id: 'home', on: { bell: '#grazing' } },
      grazing: { id: 'grazing', on: { threat: '#home' } },
    };
    const watcher = mod('watcher', {
      [GRAZER]: { patches: 'grazer', on: { horn: '#grazing' }, formulas: { busy: "matches(self, '#grazing')" } },
    });
    const { edit, json, mistakes } = await withIdle(farm({ [GRAZER]: { ...grazer, states } }), watcher);
    await edit(move('grazing', 'eating'));
    await edit(move('resting', 'idle'));
    expect(json('farm', GRAZER).states).toEqual({
      idle: { id: 'home', on: { bell: '#eating' } },
      eating: { id: 'eating', on: { threat: '#home' } },
    });
    expect(mistakes('farm', 'watcher')).toEqual([]);
  });

  test.each([
    [
      'the parent first',
      [
        ['out', '', 'field'],
        ['field.grazing', 'field', 'eating'],
      ],
      'field.eating',
    ],
    [
      'the child first',
      [
        ['out.grazing', 'out', 'eating'],
        ['out', '', 'field'],
      ],
      'field.eating',
    ],
    [
      'the parent twice',
      [
        ['out', '', 'field'],
        ['field.grazing', 'field', 'eating'],
        ['field', '', 'lea'],
      ],
      'lea.eating',
    ],
  ])('is found by an old save after it and its parent are renamed, %s', async (_, moves, path) => {
    const states = { out: { initial: 'resting', states: grazer.states } };
    const base = farm({ [GRAZER]: { ...grazer, initial: 'out', states }, 'worlds/den.json': den });
    const saved = createWorld(checkPacks([base]).content, 'den').save();
    const { session, edit } = await withIdle(base);
    for (const [state, parent, name] of moves)
      expect(await edit({ do: 'move-state', state, parent, name })).toBeUndefined();
    const { world } = loadWorld(checkPacks([session.workspace.pack('farm')]).content, saved);
    expect(world.get(1).matches(path)).toBe(true);
  });

  test('leaves in `renames` only the names that were saved', async () => {
    const { edit, json } = await withIdle(farm());
    await edit({ do: 'add-state', parent: '', name: 'new' });
    await edit(move('new', 'sleeping'));
    expect(json('farm', GRAZER).renames).toBeUndefined();
    await edit(move('grazing', 'eating'));
    await edit(move('eating', 'feeding'));
    expect(json('farm', GRAZER).renames).toEqual({ states: { grazing: 'feeding' } });
    await edit(move('feeding', 'grazing'));
    expect(json('farm', GRAZER).renames).toBeUndefined();
  });
});
