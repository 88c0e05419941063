import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld } from '@ethogram/core';
import { loadContent, readPackPath } from '@ethogram/core/node';
import { writeBundle } from '@ethogram/tools/authoring';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { startNode } from '../../../../test/support/processes.ts';
import { repository } from '../../../../test/support/test-build.ts';
import { farm, misspelledGoat, workspace } from '../command.ts';

let core;
beforeAll(async () => {
  const lib = { entry: join(repository, 'packages/core/src/index.ts'), formats: ['es'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  core = output[0].code;
});

const GAME = `import { readFileSync } from 'node:fs';
import { createWorld, defineWord, loadContent } from './core.mjs';
import compiled from './code.mjs';
const { packs, words, steps } = JSON.parse(readFileSync('game.json', 'utf8'));
const content = await loadContent(packs.map(JSON.parse), { compiled, words: words.map(defineWord) });
console.log(JSON.stringify(content.worlds.map((id) => {
  const lacking = [];
  const world = createWorld(content, id, { listener: (event) => event.code === 'not-compiled' && lacking.push(event) });
  world.step(steps);
  return { id, engine: world.engine, hash: world.hash(), lacking };
})));`;

test.for([
  [['content'], 300],
  [['content', 'examples/reef', 'examples/hard-winter'], 150],
  [['examples/flocking'], 5],
  [['examples/wolf-sheep'], 10],
  [['examples/game/pack'], 100, 'examples/game/words.json'],
])('%j runs to the same hashes where eval is forbidden, all of it compiled', async ([folders, steps, wordsFile]) => {
  const paths = folders.map((folder) => join(repository, folder));
  const { default: words = [] } = wordsFile ? await import(join(repository, wordsFile)) : {};
  const packs = await Promise.all(paths.map(async (path) => writeBundle(await readPackPath(path))));
  const { ethogram, folder } = workspace({
    'core.mjs': core,
    'game.mjs': GAME,
    'game.json': { packs, words, steps },
    'words.json': words,
  });
  expect(await ethogram(['compile', ...paths, '-o', 'code.mjs', '--words', 'words.json'])).toMatchObject({ status: 0 });
  const { stdout, stderr } = await startNode(['--disallow-code-generation-from-strings', 'game.mjs'], folder).ended;
  expect(stderr).toBe('');

  const content = await loadContent(paths, { words });
  const expected = content.worlds.map((id) => {
    const world = createWorld(content, id);
    world.step(steps);
    return { id, engine: 'compiled', hash: world.hash(), lacking: [] };
  });
  expect(JSON.parse(stdout)).toEqual(expected);
});

test('it writes the same bytes every time, with types beside them', async () => {
  const { ethogram, read } = workspace(farm);
  expect((await ethogram('compile farm -o a.js')).stdout).toMatch(
    /^Wrote a\.js and a\.d\.ts: \d+ functions for 1 world/,
  );
  await ethogram('compile farm -o b.mjs');
  expect(read('b.mjs')).toBe(read('a.js'));
  expect(read('b.d.mts')).toContain('compiled: CompiledCode');
});

test('a wrong output is refused before the packs are read, and packs with errors change no file', async () => {
  const old = '// Written by "ethogram compile". Run that again rather than edit this file.';
  const { ethogram, read, path, folder } = workspace({ ...farm, ...misspelledGoat, 'a.js': old, 'b.d.ts/file': '' });
  const refusal = (stderr) => ({ status: 2, stderr: expect.stringContaining(stderr) });
  expect(await ethogram('compile farm -o a.json')).toMatchObject(refusal('must end in .js or .mjs'));
  expect(await ethogram('compile farm -o nowhere/a.js')).toMatchObject(refusal('Cannot write nowhere/a.js'));
  expect(await ethogram('compile farm -o b.js')).toMatchObject(refusal('Cannot write b.d.ts: it is a folder'));
  expect(await ethogram('compile farm -o a.js')).toMatchObject({ status: 1 });
  expect([read('a.js'), readdirSync(folder).sort()]).toEqual([old, ['a.js', 'b.d.ts', 'farm']]);
  expect(existsSync(path('a.d.ts'))).toBe(false);
});

test.for(['game.js', 'game.d.ts'])('a %s that someone else wrote is left alone', async (file) => {
  const { ethogram, read } = workspace({ ...farm, [file]: 'export {};' });
  expect(await ethogram('compile farm -o game.js')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${file} is there already`),
  });
  expect(read(file)).toBe('export {};');
});

test('packs with no world are refused, since they would give no code', async () => {
  const { ethogram } = workspace({ 'empty/pack.json': { format: 1, id: 'empty', version: '1.0.0' } });
  expect(await ethogram('compile empty -o a.js')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no world'),
  });
});
