import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { decodeText, writeBundle, writeZip } from '@ethogram/tools/authoring';
import { loadContent, readPackPath } from '../../src/node/index.ts';
import { readPack } from '@ethogram/core';
import { farm, farmFiles, mod } from '../../../../test/support/packs.ts';

const { files } = farm();
const textsOf = (pack) =>
  Object.fromEntries(Object.entries(pack.files).map(([path, data]) => [path, decodeText(data)]));
const under = (top) => Object.fromEntries(Object.entries(files).map(([path, text]) => [top + path, text]));
const zipOf = (all, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(all).map(([path, text]) => [path, strToU8(text)])), { level });

async function zipWith(options) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  await writer.add('farm/', undefined, { directory: true });
  for (const [path, text] of Object.entries(under('farm/'))) await writer.add(path, new TextReader(text));
  return writer.close(strToU8('A comment.'));
}

const temp = mkdtempSync(join(tmpdir(), 'ethogram-'));
afterAll(() => rmSync(temp, { recursive: true }));
function folder(name, all) {
  for (const [path, data] of Object.entries(all)) {
    mkdirSync(dirname(join(temp, name, path)), { recursive: true });
    writeFileSync(join(temp, name, path), data);
  }
  return join(temp, name);
}

test.each([
  ['a zip', () => writeZip(farm())],
  [
    'a zip of the folder, from a Mac',
    () => zipOf({ ...under('farm/'), '__MACOSX/farm/._pack.json': '\0', '.DS_Store': '' }),
  ],
  ['a zip with backslashes', () => zipOf(under('farm\\'))],
  ['a zip64', () => zipWith({ zip64: true })],
  ['a zip with the sizes after each file', () => zipWith({ dataDescriptor: true, dataDescriptorSignature: true })],
  ['a zip with those sizes unmarked', () => zipWith({ dataDescriptor: true, dataDescriptorSignature: false })],
  [
    'a zip that marks its files as folders',
    () =>
      zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), { attrs: 0x10 }),
  ],
  ['a zip with padding at its end', () => Buffer.concat([zipOf(files), Buffer.alloc(5000)])],
  ['a bundle', () => strToU8(writeBundle(farm())).buffer],
  ['a parsed bundle', () => JSON.parse(writeBundle(farm()))],
  ['a file that a player picked', () => new File([writeZip(farm())], 'farm.zip')],
  ['plain values by path', () => ({ 'pack.json': files['pack.json'], ...farmFiles })],
])('%s holds the same pack', async (_, make) => {
  expect(textsOf(await readPack(await make()))).toEqual(files);
});

test('a name in a zip is read as UTF-8 or else as Windows-1252, whatever the zip says it is', async () => {
  const zip = Buffer.from(zipOf({ ...files, 'species/XX.json': '{}', 'species/Y.json': '{}' })).toString('latin1');
  const renamed = zip.replaceAll('/XX.json', '/\xc3\xa9.json').replaceAll('/Y.json', '/\x80.json');
  expect(Object.keys((await readPack(Buffer.from(renamed, 'latin1'))).files)).toEqual(
    expect.arrayContaining(['species/é.json', 'species/€.json']),
  );
});

test('packing gives the same bytes whatever the order, line endings or clutter', () => {
  const windows = Object.entries(files).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  const other = { name: 'elsewhere', files: { '.DS_Store': '', ...Object.fromEntries(windows.reverse()) } };
  expect(writeZip(other)).toEqual(writeZip(farm()));
  expect(writeBundle(other)).toBe(writeBundle(farm()));
});

test('files outside the content folders count toward no limit, in a folder, a zip or a bundle', async () => {
  const large = ' '.repeat(20_000);
  const sprites = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`art/${index}.json`, '{}']));
  const all = { 'maps/level.json': large, 'intro.webm': large, 'species/goat.png': large, ...sprites, ...files };
  const limits = { fileBytes: 2000, packBytes: 10_000, packFiles: 5 };
  for (const source of [folder('game', all), zipOf(all), { files: all }])
    expect((await loadContent(source, { limits })).species).toEqual(['farm:goat']);
});

test("a game's own JSON comes out of a zip too, and a misspelt folder is still an error", async () => {
  expect(textsOf(await readPack(zipOf({ ...files, 'maps/level.json': '[]' })))['maps/level.json']).toBe('[]');
  await expect(loadContent(zipOf({ ...files, 'behaviours/a.json': '{"id":"a"}' }))).rejects.toThrow(/"behaviors"/);
});

test('Windows-1252 has its own characters where Latin-1 has control codes', () => {
  expect(decodeText(Uint8Array.of(0x92, 0x20, 0x80, 0x20, 0x96, 0x20, 0xe9))).toBe('’ € – é');
});

test('UTF-16 is read from any offset of a buffer, and without a mark', () => {
  const bytes = Buffer.concat([Buffer.of(1), Buffer.from('{"é🐐"}', 'utf16le'), Buffer.of(10)]);
  expect(decodeText(bytes.subarray(1))).toBe('{"é🐐"}');
});

describe('a bad zip or bundle is refused in words', () => {
  const bomb = zipOf({ ...files, 'species/bomb.json': ' '.repeat(9_000_000) }, 1);

  test('a path that leads outside', async () => {
    await expect(readPack(zipOf({ ...files, '../evil.json': '{}' }))).rejects.toThrow(/\.\.\/evil\.json.*outside/);
    await expect(readPack({ files: { ...files, '/etc/x.json': '{}' } })).rejects.toThrow(/outside/);
  });

  test('more than a limit allows', async () => {
    await expect(readPack(bomb)).rejects.toThrow(/8 MB.*"fileBytes"/);
    await expect(readPack(bomb, { limits: { fileBytes: 1e7, packBytes: 1e6 } })).rejects.toThrow(/"packBytes"/);
    await expect(readPack(zipOf(files), { limits: { packFiles: 2 } })).rejects.toThrow(/"packFiles"/);
  });

  test('a file that is larger than it says', async () => {
    const lying = Buffer.from(bomb);
    lying.writeUInt32LE(10, lying.lastIndexOf('PK\x01\x02') + 24);
    await expect(readPack(lying)).rejects.toThrow(/stated size/);
  });

  test('a password, another method than deflate, and a file that is there twice', async () => {
    const withField = (offset, value) => {
      const zip = Buffer.from(zipOf(files));
      zip.writeUInt16LE(value, zip.indexOf('PK\x03\x04') + offset);
      zip.writeUInt16LE(value, zip.indexOf('PK\x01\x02') + offset + 2);
      return zip;
    };
    await expect(readPack(withField(6, 1))).rejects.toThrow(/locked with a password/);
    await expect(readPack(withField(8, 12))).rejects.toThrow(/another method than deflate/);
    await expect(readPack(zipOf({ ...files, 'species\\goat.json': '{}' }))).rejects.toThrow(/goat\.json twice/);
  });

  test('one changed digit', async () => {
    const zip = Buffer.from(zipOf(files, 0));
    zip.write('7', zip.indexOf('0.25'));
    await expect(readPack(zip)).rejects.toThrow(/checksum/);
  });

  test('two files that share their bytes', async () => {
    const zip = Buffer.from(zipOf({ 'species/a.json': '{}', ...files, 'species/b.json': '{}' }));
    zip.writeUInt32LE(0, zip.lastIndexOf('PK\x01\x02') + 42);
    await expect(readPack(zip)).rejects.toThrow('The zip is damaged.');
  });

  test('a missing end', async () => {
    await expect(readPack(writeZip(farm()).slice(0, -30))).rejects.toThrow(/cut off/);
    await expect(readPack(writeZip(farm()).slice(0, 10))).rejects.toThrow(/cut off/);
    await expect(readPack(strToU8(writeBundle(farm()).slice(0, -30)))).rejects.toThrow(/cut off/);
  });
});

describe('from a URL', () => {
  const zip = writeZip(farm());
  const server = createServer((request, response) => {
    if (request.url === '/farm.zip') response.end(zip);
    else if (request.url === '/page') response.end('<!doctype html>');
    else if (request.url === '/cut')
      response.writeHead(200, { 'content-length': zip.length }).write(zip.slice(0, 99), () => response.destroy());
    else if (request.url === '/endless') response.write(new Uint8Array(5000));
    else response.writeHead(404).end();
  });
  const url = (path) => `http://127.0.0.1:${server.address().port}/${path}`;
  beforeAll(() => new Promise((done) => server.listen(0, '127.0.0.1', done)));
  afterAll(() => server.close().closeAllConnections());

  test('a pack loads, also beside one from a folder', async () => {
    const content = await loadContent([folder('mod', mod('extra', {}).files), url('farm.zip')]);
    expect(content.packs.map(({ id }) => id)).toEqual(['farm', 'extra']);
  });

  test.each([
    ['gone?token=secret', /gone failed.*404/],
    ['cut', /cut off/],
    ['page', /a web page/],
    ['endless', /"packBytes"/],
  ])('/%s is a clear error', async (path, message) => {
    await expect(readPack(url(path), { limits: { packBytes: 4000 } })).rejects.toThrow(message);
  });
});

describe('from a path', () => {
  test('a folder, its pack.json, a zip and a bundle hold the same pack', async () => {
    const root = folder('farm', {
      ...files,
      'node_modules/x/a.json': '[',
      'farm.zip': writeZip(farm()),
      'farm.json': writeBundle(farm()),
    });
    for (const path of ['', 'pack.json', 'farm.zip', 'farm.json'])
      expect(textsOf(await readPackPath(join(root, path)))).toEqual(files);
  });

  test('a link may stay inside the pack or go round in a circle, but not lead out', async () => {
    const root = folder('linked', files);
    symlinkSync(join(root, 'species'), join(root, 'species/again'));
    expect(textsOf(await readPackPath(root))).toEqual(files);
    symlinkSync(join(folder('outside', { 'a.json': '{}' }), 'a.json'), join(root, 'species/a.json'));
    await expect(readPackPath(root)).rejects.toThrow(/species\/a\.json[^]*outside the pack/);
  });

  test('a wrong path and a file past the limit say so', async () => {
    await expect(readPackPath(join(temp, 'nowhere'))).rejects.toThrow(/does not exist/);
    await expect(readPackPath(temp)).rejects.toThrow(/no pack\.json/);
    await expect(readPackPath(folder('big', files), { limits: { fileBytes: 200 } })).rejects.toThrow(/"fileBytes"/);
  });
});
