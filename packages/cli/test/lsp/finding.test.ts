import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBundle, writeZip } from '@ethogram/tools/authoring';
import { expect, test } from 'vitest';
import type { CodeAction } from 'vscode-languageserver';
import { connect, farm, GRAZER, manifest, PATIENTLY, winter } from './client.ts';

const PATCH = 'winter/species/goat.json';
const entries = Object.entries(farm('.')).map(([path, data]) => [
  path.slice(2),
  typeof data === 'string' ? data : JSON.stringify(data),
]);
const FARM = { name: 'farm', files: Object.fromEntries(entries) };

test('the packs are listed with what they require, their scenarios and their worlds, whatever errors they have', async () => {
  const scenario = '{\n  "id": "calm", "world": "field" "for": ';
  const client = await connect({ ...farm(), ...winter(), 'farm/scenarios/calm.json': scenario });
  expect(await client.packs()).toEqual([
    {
      id: 'farm',
      uri: client.uri('farm'),
      paths: [client.path('farm')],
      scenarios: [
        {
          id: 'farm:calm',
          uri: client.uri('farm/scenarios/calm.json'),
          range: { start: { line: 1, character: 8 }, end: { line: 1, character: 14 } },
        },
      ],
      worlds: [{ id: 'farm:field', uri: client.uri('farm/worlds/field.json') }],
    },
    { id: 'winter', uri: client.uri('winter'), paths: ['farm', 'winter'].map(client.path), scenarios: [], worlds: [] },
  ]);
  await client.passes('farm/worlds/field.json');
  const before = client.heard.packsChanged;
  await client.replace('farm/worlds/field.json', '"field"', '"meadow"');
  await expect.poll(() => client.heard.packsChanged, PATIENTLY).toBeGreaterThan(before);
  expect((await client.packs())[0]!.worlds).toMatchObject([{ id: 'farm:meadow' }]);
});

test.each([
  ['beside the workspace', 'farm'],
  ['elsewhere in the repository', 'game/content/farm'],
  ['in a package', 'node_modules/@barn/farm/pack'],
])('a required pack is found %s', async (_, at) => {
  const client = await connect({ ...farm(at), ...winter() }, { folders: ['winter'] });
  await client.passes(PATCH);
  expect((await client.packs()).map(({ paths }) => paths)).toEqual([[at, 'winter'].map(client.path)]);
});

test.each([
  ['farm-1.zip', writeZip(FARM)],
  ['farm-1.json', writeBundle(FARM)],
])('a required pack is found in %s', async (name, data) => {
  const prepare = (root: string) => writeFileSync(join(root, name), data);
  const client = await connect({ ...winter(), 'art.zip': 'no zip' }, { folders: ['winter'], prepare });
  expect((await client.packs())[0]!.paths).toEqual([name, 'winter'].map(client.path));
  await client.replace(PATCH, 'grazeAbove', 'grazeAbve');
  await client.shows({ [PATCH]: ['unknown-param'] });
});

test('of packs with one id, a mod gets the nearest whose version fits, and they do not spoil each other', async () => {
  const client = await connect({
    ...farm('a/farm'),
    ...winter('a/winter'),
    ...farm('b/farm'),
    ...winter('b/winter'),
    ...farm('c/farm', '2.0.0'),
    ...winter('a/later', '^2.0.0'),
    'b/farm/species/sheep.json': { id: 'sheep', behavior: 'nothing' },
  });
  const bases = Object.fromEntries((await client.packs()).map(({ uri, paths }) => [client.fileOf(uri), paths[0]]));
  expect(bases).toMatchObject({
    'a/winter': client.path('a/farm'),
    'b/winter': client.path('b/farm'),
    'a/later': client.path('c/farm'),
  });
  await client.passes('a/winter/species/goat.json');
  await client.shows({ 'b/farm/species/sheep.json': ['unknown-behavior'] });
});

test('a requirement counts as soon as it is typed, and a wrong version is named', async () => {
  const client = await connect({ ...farm(), ...winter('winter', '^2.0.0') });
  await client.shows({ 'winter/pack.json': ['wrong-version'] });
  await client.replace('winter/pack.json', '^2', '^1');
  await client.shows({});
});

test('a required pack that is not found gets a fix, or else the advice of where to put it', async () => {
  const file = 'winter/pack.json';
  const client = await connect({ ...farm(), ...winter(), [file]: manifest('winter', { fram: '*', ocean: '*' }) });
  await client.shows({ [file]: ['missing-pack', 'missing-pack'] });
  const [misspelt, absent] = client.marks.get(file)!;
  expect(absent!.message).toMatch(/"ocean" \*, which was not found\. .* the setting "packs"\.$/);
  const about = { range: misspelt!.range, context: { diagnostics: [] } };
  expect(await client.ask<CodeAction[]>('codeAction', file, undefined, about)).toMatchObject([
    { title: 'Change "fram" to "farm"' },
  ]);
});

test('a pack inside another is its own, but a behavior that is called pack.json is no pack', async () => {
  const wolves = { 'farm/behaviors/wild/pack.json': { id: 'pack', format: 1 } };
  const client = await connect({ ...farm(), ...winter('farm/mods/winter'), ...wolves });
  await client.open('farm/behaviors/wild/pack.json');
  expect((await client.packs()).map(({ id }) => id)).toEqual(['farm', 'winter']);
  await client.shows({ 'farm/behaviors/wild/pack.json': ['unknown-key'] });
});

test('with no workspace, the pack of an open file is checked while that is open', async () => {
  const client = await connect({ ...farm(), ...winter() }, { folders: [] });
  expect(await client.packs()).toEqual([]);
  await client.replace(PATCH, 'grazeAbove', 'grazeAbve');
  await client.shows({ [PATCH]: ['unknown-param'] });
  await client.close(PATCH);
  await client.shows({});
  expect(await client.packs()).toEqual([]);
});

test('folders can be added and removed', async () => {
  const client = await connect(
    { ...farm(), 'far/away/pack.json': manifest('away', { none: '*' }) },
    { folders: ['farm'] },
  );
  const folders = [{ name: 'far', uri: client.uri('far') }];
  const change = (event: object) =>
    client.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
  await change({ added: folders, removed: [] });
  await client.shows({ 'far/away/pack.json': ['missing-pack'] });
  await change({ added: [], removed: folders });
  await client.shows({});
});

const NOISE = [{ name: 'noise', description: 'How loud it is.', args: ['range: number'], returns: 'number' }];
const LISTENER = 'game/farm/behaviors/grazer.json';
const game = { ...farm('game/farm'), [LISTENER]: GRAZER.replace('hunger < 0.2', 'hunger < noise(3)') };

test.each([
  ['above the pack', { 'game/words.json': NOISE }],
  ["elsewhere in the game's package", { 'game/src/words.json': NOISE, 'game/package.json': {} }],
  ['past a file of other words', { 'words.json': NOISE, 'game/words.json': ['cat', 'dog'] }],
])("the game's words are found %s, also for a mod", async (_, files) => {
  const client = await connect({ ...game, ...winter(), ...files });
  await client.passes(LISTENER);
  const words = client.path(Object.keys(files)[0]!);
  expect(await client.packs()).toMatchObject([{ words }, { words }]);
});

test('the words of another game do not count, and words count as soon as they are saved or typed', async () => {
  const client = await connect({
    ...game,
    'game/package.json': {},
    'other/package.json': {},
    'other/words.json': NOISE,
  });
  await client.shows({ [LISTENER]: ['unknown-word'] });
  expect(client.marks.get(LISTENER)![0]!.message).toMatch(/declare it in the game's words\.json\.$/);
  client.write({ 'game/words.json': NOISE });
  await client.shows({});
  await client.replace('game/words.json', '"noise",', '"noise"');
  await client.shows({ 'game/words.json': ['bad-declaration'] });
  expect(client.marks.get('game/words.json')![0]!.message).toContain('comma');
  await client.replace('game/words.json', '"noise"', '"noise",');
  await client.replace('game/words.json', 'range: number', 'range: numbr');
  await client.shows({ [LISTENER]: ['unknown-word'], 'game/words.json': ['bad-declaration'] });
});

test('settings override the search, from the start and later', async () => {
  let settings = {};
  const client = await connect(
    { ...game, 'a.json': NOISE, 'b.json': [], ...farm('.hidden/farm'), ...winter() },
    {
      initializationOptions: { words: 'a.json', packs: ['.hidden'], relies: 3, limits: { fileBytes: 'many' } },
      capabilities: { workspace: { configuration: true } },
      settings: () => settings,
    },
  );
  await client.passes(LISTENER);
  expect((await client.packs())[1]!.paths[0]).toBe(client.path('.hidden/farm'));
  expect(client.heard.messages).toEqual([
    expect.stringContaining('"relies" must be the path of a file'),
    expect.stringContaining('"limits" must be an object with numbers'),
  ]);
  settings = { words: 'b.json' };
  await client.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
  await client.shows({ [LISTENER]: ['unknown-word'] });
});

test('a setting that names no file, and limits that a command would refuse, are named and left out', async () => {
  const limits = { fileByts: 500, depth: 2.5, states: 9, tiles: 1e30 };
  const client = await connect(farm(), { initializationOptions: { words: 'none.json', limits } });
  expect((await client.packs())[0]).toHaveProperty('limits', { states: 9, tiles: Number.MAX_SAFE_INTEGER });
  expect(client.heard.messages).toEqual([
    expect.stringContaining('"fileByts", which is no limit. Did you mean "fileBytes"?'),
    expect.stringContaining('"depth" must be a whole number, 1 or more'),
    expect.stringContaining(`The setting "words" names ${client.path('none.json')}`),
  ]);
});

test('nothing is marked or listed until the client has told its settings', async () => {
  let tell = (_: object): void => {};
  const told = new Promise<object>((resolve) => (tell = resolve));
  const client = await connect(
    { ...game, 'a.json': NOISE },
    { capabilities: { workspace: { configuration: true } }, settings: () => told },
  );
  const listed = client.packs();
  await client.ask('hover', LISTENER, 'hun|ger');
  tell({ words: 'a.json' });
  expect(await listed).toMatchObject([{ words: client.path('a.json') }]);
  await client.passes(LISTENER);
  expect(client.published.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
});

test('what the game relies on is checked, of the packs that are there', async () => {
  const relies = { species: { 'farm:goat': { states: ['fleeing'] }, 'sea:tuna': {}, shark: {} } };
  const client = await connect({ ...farm(), 'relies.json': relies });
  await client.passes('farm/behaviors/grazer.json');
  await client.replace('farm/behaviors/grazer.json', '".fleeing"', '".running"');
  await client.replace('farm/behaviors/grazer.json', '"fleeing"', '"running"');
  await client.shows({ 'relies.json': ['relied-on'] });
});
