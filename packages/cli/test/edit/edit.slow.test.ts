import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { farm, misspelledGoat, mod, workspace } from '../command.ts';
import { client } from '../edit-client.ts';

const GOAT = 'species/goat.json';
const goatText = farm['farm/species/goat.json'];

async function editing(files: Record<string, unknown> = farm, call = 'farm') {
  const space = workspace(files);
  const { url, stop } = await space.edit(call);
  const api = client(url);
  const { packs } = await api.project();
  const baseOf = (path: string) => packs[0].files.find((file) => file.path === path)?.version ?? null;
  const change = (path: string, text: string | null) => ({ pack: packs[0].key, path, text, base: baseOf(path) });
  return { ...space, ...api, url, stop, packs, change };
}

const hearing = (events: object[], event: object) =>
  vi.waitFor(() => expect(events).toContainEqual(expect.objectContaining(event)), 30_000);

test('it serves the editor and the packs, mistakes and all, on loopback', async () => {
  const word = { name: 'noise', description: 'How loud it is.', args: [], returns: 'number' };
  const { url, call, project, save, change, stop } = await editing(
    { ...farm, ...misspelledGoat, 'farm/secret.json': {}, 'words.json': [word] },
    'farm/pack.json --words words.json --limit fileBytes=5000 --limit tiles=Infinity',
  );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await call('/')).toEqual({ status: 200, text: '<title>A page to serve</title>' });
  const paths = ['behaviors/grazer.json', 'pack.json', GOAT, 'worlds/field.json'];
  expect(await project()).toMatchObject({
    packs: [{ name: 'farm', writable: true, files: paths.map((path) => ({ path })) }],
    words: [word],
    limits: { fileBytes: 5000, tiles: Number.MAX_SAFE_INTEGER },
    canCreatePacks: false,
  });
  expect(await save(change(GOAT, ' '.repeat(5001)))).toMatchObject({ error: expect.stringContaining('"fileBytes"') });
  expect(await stop()).toMatchObject({ stderr: '' });
});

test('--world puts the world in the address', async () => {
  const { url, call } = await editing(farm, 'farm --world farm:field');
  const { pathname, search, searchParams } = new URL(url);
  expect(searchParams.get('world')).toBe('farm:field');
  expect(await call(pathname + search)).toEqual({ status: 200, text: '<title>A page to serve</title>' });
});

test('it changes, creates and deletes files, and leaves nothing else behind', async () => {
  const { save, change, read, path, project } = await editing();
  const { versions } = await save(
    change(GOAT, null),
    change('species/hill/ibex.json', goatText),
    change('pack.json', '{}'),
  );
  expect(readdirSync(path('farm/species'), { recursive: true })).toHaveLength(2);
  expect([read('farm/species/hill/ibex.json'), read('farm/pack.json')]).toEqual([goatText, '{}']);
  const { files } = (await project()).packs[0];
  expect(versions).toEqual([null, files[2].version, files[1].version]);
});

test('a file that changed on disk stops the whole save, until its new version is named', async () => {
  const { save, change, read, write, path } = await editing();
  write({ 'farm/species/goat.json': 'theirs', 'farm/species/kid.json': 'theirs too' });
  const refused = await save(change('traits/new.json', '{}'), change(GOAT, null), change('species/kid.json', 'mine'));
  expect(refused).toMatchObject({ status: 409, conflicts: [{ path: GOAT, text: 'theirs' }, { text: 'theirs too' }] });
  expect(existsSync(path('farm/traits'))).toBe(false);
  await save({ ...change(GOAT, 'mine'), base: refused.conflicts[0].version });
  expect(read('farm/species/goat.json')).toBe('mine');
});

test('a file keeps its encoding, byte-order mark and line ends', async () => {
  const encoders = Object.entries({
    marked: (text: string) => Buffer.from(`\uFEFF${text}`),
    little: (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    big: (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    ansi: (text: string) => Buffer.from(text, 'latin1'),
  });
  const [before, after] = ['{\r\n"id": "chèvre" }', '{\r\n"id": "bélier" }'];
  const files = Object.fromEntries(encoders.map(([name, encode]) => [`farm/traits/${name}.json`, encode(before)]));
  const { packs, save, change, path } = await editing({ ...farm, ...files });
  expect(packs[0].files.filter(({ text }) => text === before)).toHaveLength(4);
  await save(...encoders.map(([name]) => change(`traits/${name}.json`, after)));
  for (const [name, encode] of encoders) expect(readFileSync(path(`farm/traits/${name}.json`))).toEqual(encode(after));
});

test.for(['changes', 'changesBySocket'])('changes on disk are streamed: %s', async (way) => {
  const { [way]: changes, write, path } = await editing({ ...farm, 'words.json': [] }, 'farm --words words.json');
  const events = await changes();
  const hears = (event: object) => hearing(events, event);
  write({ 'farm/species/goat.json': 'first' });
  write({ 'farm/species/goat.json': 'second', 'farm/traits/deep/new.json': '{}' });
  await hears({ type: 'file', path: GOAT, text: 'second' });
  await hears({ path: 'traits/deep/new.json', text: '{}' });
  rmSync(path('farm/worlds'), { recursive: true });
  await hears({ path: 'worlds/field.json', text: null, version: null });
  write({ 'words.json': '[ ]' });
  await hears({ type: 'project' });
});

test.for(['game/farm/species', 'game/farm', 'game'])(
  'changes are still streamed after %s is replaced',
  async (folder) => {
    const files = Object.fromEntries(Object.entries(farm).map(([name, data]) => [`game/${name}`, data]));
    const { changes, write, path } = await editing(files, 'game/farm');
    const events = await changes();
    const restore = (goat: string) => write({ ...files, [`game/farm/${GOAT}`]: goat });
    const hearsEdit = async (text: string) => {
      write({ [`game/farm/${GOAT}`]: text });
      await hearing(events, { path: GOAT, text });
    };

    rmSync(path(folder), { recursive: true });
    restore('back at once');
    await hearing(events, { text: 'back at once' });
    await hearsEdit('first edit');

    renameSync(path(folder), path('old'));
    restore('swapped');
    await hearing(events, { text: 'swapped' });
    await hearsEdit('second edit');

    // A whole pack that comes or goes is told as a change of the project.
    const isWhole = !folder.endsWith('species');
    events.length = 0;
    rmSync(path(folder), { recursive: true });
    await hearing(events, isWhole ? { type: 'project' } : { path: GOAT, text: null });
    events.length = 0;
    restore('back later');
    await hearing(events, isWhole ? { type: 'project' } : { text: 'back later' });
    await hearsEdit('third edit');
  },
);

test('the words are still watched after their folder was away', async () => {
  const { edit, write, path } = workspace({ ...farm, 'game/words.json': [] });
  const { url, output } = await edit('farm --words game/words.json');
  rmSync(path('game'), { recursive: true });
  await vi.waitFor(() => expect(output.stderr).toContain('The last good words stay in use.'), 30_000);
  for (const name of ['noise', 'smell']) {
    const words = [{ name, description: 'How strong it is.', args: [], returns: 'number' }];
    write({ 'game/words.json': words });
    await vi.waitFor(async () => expect(await client(url).project()).toMatchObject({ words }), 30_000);
  }
});

test('nothing outside the pack is read or written', async () => {
  const { save, change, call, path, read, project, folder } = await editing({
    ...farm,
    'outside/secret.json': 'private',
  });
  symlinkSync(path('outside'), path('farm/traits'), 'junction');
  symlinkSync(path('outside/secret.json'), path('farm/species/link.json'));
  symlinkSync(path('outside/new.json'), path('farm/species/dangling.json'));
  const paths = [
    '../outside/new.json',
    'species/../../outside/new.json',
    'species\\..\\..\\new.json',
    `${folder}/outside/new.json`,
    'traits/new.json',
    'species/link.json',
    'species/dangling.json',
    'package.json',
    'src/data.json',
    '.vscode/tasks.json',
    'species/run.sh',
    'species/a\0.json',
    '',
  ];
  for (const target of paths) expect(await save(change(target, '{}')), target).toMatchObject({ status: 403 });
  expect(readdirSync(path('outside'))).toEqual(['secret.json']);
  expect(read('outside/secret.json')).toBe('private');
  expect((await project()).packs[0]).toMatchObject({ files: [], error: expect.any(String) });
  for (const target of [
    '/../beside-the-editor.txt',
    '/%2e%2e/beside-the-editor.txt',
    '/..%2fbeside-the-editor.txt',
    '/%00',
    '/%',
  ])
    expect(await call(target), target).toMatchObject({ status: 404 });
});

test('foreign hosts and origins are refused, and so are malformed requests', async () => {
  const { call, change, changesBySocket, read, url, save } = await editing();
  const { port, origin } = new URL(url);
  const foreign = [
    { host: `game.example:${port}` },
    { host: `127.0.0.1.game.example:${port}` },
    { origin: 'https://game.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ];
  const body = { changes: [change(GOAT, '{}')] };
  for (const headers of foreign) {
    expect(await call('/api/project', undefined, headers)).toEqual({ status: 403, error: expect.any(String) });
    expect(await call('/api/save', body, headers)).toMatchObject({ status: 403 });
  }
  for (const headers of [...foreign.filter((each) => each.host ?? each.origin), { origin: 'http://game.localhost' }])
    await expect(changesBySocket(headers)).rejects.toThrow('403');
  expect(await call('/api/save', body, { 'content-type': 'text/plain' })).toMatchObject({ status: 415 });
  for (const bad of ['{', 'null', { changes: [null] }, { changes: [{ ...body.changes[0], base: undefined }] }])
    expect(await call('/api/save', bad)).toMatchObject({ status: 400 });
  expect(await save(change(GOAT, 'a'), change(GOAT, 'b'))).toMatchObject({ status: 400 });
  expect(await save(change(GOAT, ' '.repeat(2 ** 23 + 1)))).toMatchObject({
    status: 413,
    error: expect.stringContaining('fileBytes'),
  });
  expect(await save({ ...change(GOAT, '{}'), pack: '__proto__' })).toMatchObject({ status: 404 });
  expect(read('farm/species/goat.json')).toBe(goatText);
  expect(await call('/api/save', body, { origin })).toMatchObject({ status: 200 });
});

test('a write that fails says why, and a rename then deletes nothing', async () => {
  const { save, change, read } = await editing({ ...farm, 'farm/traits': 'a file where a folder should be' });
  expect(await save(change(GOAT, null), change('traits/goat.json', goatText))).toMatchObject({
    status: 500,
    error: 'Cannot write traits/goat.json: a part of its path is a file.',
  });
  expect(read('farm/species/goat.json')).toBe(goatText);
});

test('a bundle is read-only, and no mod is made without --mods', async () => {
  const files = { 'pack.json': JSON.stringify(farm['farm/pack.json']) };
  const { packs, save, change, call } = await editing({ 'farm.json': { format: 1, files } }, 'farm.json');
  expect(packs).toMatchObject([{ writable: false, files: [{ path: 'pack.json' }] }]);
  expect(await save(change('pack.json', '{}'))).toMatchObject({
    status: 403,
    error: expect.stringContaining('read-only'),
  });
  expect(await call('/api/packs', { id: 'lean', files: [] })).toMatchObject({ status: 403 });
});

test('a new mod goes into --mods, and is there next time', async () => {
  const { call, save, path, edit } = await editing(farm, 'farm --mods mods');
  const files = Object.entries(mod('lean', 0.3)).map(([name, data]) => ({
    path: name.slice(5),
    text: JSON.stringify(data),
  }));
  const made = await call('/api/packs', { id: 'lean', files });
  expect(made).toMatchObject({ status: 201, name: 'lean', writable: true, files });
  expect(await save({ pack: made.key, path: 'traits/a.json', text: '{}', base: null })).toMatchObject({ status: 200 });
  expect(await call('/api/packs', { id: 'lean', files })).toMatchObject({ status: 409 });
  expect(await call('/api/packs', { id: '../up', files })).toMatchObject({ status: 400 });
  expect(await call('/api/packs', { id: 'up', files: [...files, { path: '../a.json', text: '' }] })).toMatchObject({
    status: 403,
  });
  expect(readdirSync(path('mods'))).toEqual(['lean']);
  const { packs } = await client((await edit('farm --mods mods')).url).project();
  expect(packs).toMatchObject([{ name: 'farm' }, { name: 'lean', key: made.key }]);
});

test('an empty folder opens; a busy port or a folder of other things does not', async () => {
  const { path, edit, ethogram } = workspace({ 'notes/todo.txt': '' });
  mkdirSync(path('empty'));
  const { url } = await edit('empty');
  expect((await client(url).project()).packs).toMatchObject([{ writable: true, files: [] }]);
  const { port } = new URL(url);
  const results = await Promise.all(
    [`empty --port ${port}`, 'empty --port 70000', 'notes --port 0'].map((call) => ethogram(`edit --no-open ${call}`)),
  );
  expect(results).toMatchObject([
    { status: 2, stderr: expect.stringContaining(`Port ${port} is in use`) },
    { status: 2 },
    { status: 1, stderr: expect.stringContaining('no pack.json') },
  ]);
});
