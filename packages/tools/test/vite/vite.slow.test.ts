import { mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, createRunnableDevEnvironment, createServer } from 'vite';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { writeFiles } from '../../../../test/support/processes.ts';
import { writeBundle } from '@ethogram/tools/authoring';
import { ethogram } from '@ethogram/tools/vite';
import { defineWord, loadContent } from '@ethogram/core';
import { farm, mod } from '../../../../test/support/packs.ts';

const temp = realpathSync(mkdtempSync(join(tmpdir(), 'ethogram-')));
afterAll(() => rmSync(temp, { recursive: true }));

/** Builds a game that exports the packs it imports, and gives those. */
async function built(packs, options) {
  const root = mkdtempSync(join(temp, 'game-'));
  const files = Object.entries(packs).flatMap(([place, pack]) =>
    place.endsWith('.json')
      ? [[place, writeBundle(pack)]]
      : Object.entries(pack.files).map(([path, text]) => [`${place}/${path}`, text]),
  );
  const imports = Object.keys(packs).filter((place) => !options?.packs?.includes(place));
  const main = imports.map(
    (place, i) =>
      `export { default as p${i} } from './${place.endsWith('.json') ? place : `${place}/pack.json`}?pack';`,
  );
  writeFiles(root, { ...Object.fromEntries(files), 'main.js': main.join('\n') });
  const lib = { entry: 'main.js', formats: ['es'] };
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [ethogram(options)],
    build: { lib, write: false },
  });
  expect(output[0].code).not.toContain(temp);
  return Object.values(await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`));
}
const patching = (params) => mod('extra', { 'species/goat.json': { patches: 'goat', params } });

test('a built game holds its packs, from folders and bundles alike', async () => {
  const content = await loadContent(await built({ 'extra.json': patching({ speed: 1 }), farm: farm() }));
  expect(content.packs.map(({ id }) => id)).toEqual(['farm', 'extra']);
});

test('a mistake fails the build, also in a mod of a pack that is only listed', async () => {
  const packs = { extra: patching({ sped: 1 }), farm: farm() };
  await expect(built(packs)).rejects.toThrow(/species\/goat\.json:4:5[^]*Did you mean "speed"/);
  await expect(built(packs, { packs: ['farm'] })).rejects.toThrow(/unknown-param/);
});

test("a pack may use the game's words", async () => {
  const packs = { farm: farm({ 'behaviors/loud.json': { id: 'loud', entry: 'bleat()' } }) };
  const words = [
    defineWord({ name: 'bleat', description: 'Plays a sound.', args: [], returns: 'void', effect: 'action', run() {} }),
  ];
  await expect(built(packs)).rejects.toThrow(/bleat/);
  expect(await built(packs, { words })).toHaveLength(1);
});

test('a worker is built with its packs, which are checked with those of the page', async () => {
  const root = writeFiles(mkdtempSync(join(temp, 'game-')), {
    'index.html': '<script type="module" src="main.js"></script>',
    'main.js': `import farm from './farm/pack.json?pack';
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).postMessage(farm);`,
    'worker.js': "import extra from './extra/pack.json?pack'; postMessage(extra);",
  });
  writeFiles(join(root, 'farm'), farm().files);
  const postedByWorker = async (params, worker) => {
    writeFiles(join(root, 'extra'), patching(params).files);
    const plugins = [ethogram()];
    const { output } = await build({
      root,
      configFile: false,
      logLevel: 'silent',
      plugins,
      worker,
      build: { write: false },
    });
    const postMessage = vi.fn();
    runInNewContext(String(output.find(({ fileName }) => fileName.includes('worker')).source), { postMessage });
    return postMessage.mock.calls[0][0];
  };
  const extra = patching({ speed: 1 });
  expect(await postedByWorker({ speed: 1 })).toEqual(extra);
  expect(await postedByWorker({ speed: 1 }, { format: 'es', plugins: () => [ethogram()] })).toEqual(extra);
  await expect(postedByWorker({ sped: 1 })).rejects.toThrow('Did you mean "speed"');
});

const GOAT = 'species/goat.json';
const goat = (speed) => ({ [GOAT]: { id: 'goat', behavior: 'grazer', params: { speed } } });
const until = (check) => vi.waitFor(check, 30_000);

/** A development server whose root is `game`, with a pack at `place`. Its programs note speeds in `speeds`. */
async function serving(place = 'game/farm') {
  const folder = mkdtempSync(join(temp, 'dev-'));
  const reading = `import farm from '../${place}/pack.json?pack';
    const note = () => globalThis.speeds.push(JSON.parse(farm.files['${GOAT}']).params.speed);`;
  writeFiles(folder, {
    'game/listening.js': `${reading} farm.onUpdate(note);`,
    'game/reading.js': `${reading} note();`,
  });
  const write = (files) => writeFiles(join(folder, place), files);
  write(farm().files);
  const server = await createServer({
    root: join(folder, 'game'),
    configFile: false,
    logLevel: 'silent',
    plugins: [ethogram()],
    environments: { ssr: { dev: { createEnvironment: quietEnvironment } } },
    server: { middlewareMode: true, ws: false },
  });
  const speeds = [];
  vi.stubGlobal('speeds', speeds);
  onTestFinished(async () => {
    await server.close();
    vi.unstubAllGlobals();
  });
  const errors = vi.spyOn(server.config.logger, 'error');
  const loaders = {
    ssrLoadModule: (url) => server.ssrLoadModule(url),
    runner: (url) => server.environments.ssr.runner.import(url),
  };
  return { server, loaders, speeds, errors, write, path: (path) => join(folder, path) };
}
const quietEnvironment = (name, config) =>
  createRunnableDevEnvironment(name, config, { runnerOptions: { hmr: { logger: false } } });

test.for(['ssrLoadModule', 'runner'])('server code loaded by %s hears each valid edit', async (way) => {
  const { loaders, speeds, errors, write } = await serving();
  await loaders[way]('/listening.js');
  write(goat(5));
  await until(() => expect(speeds).toEqual([5]));
  write(goat(500));
  await until(() => expect(errors).toHaveBeenCalledWith(expect.stringContaining(GOAT)));
  write(goat(6));
  await until(() => expect(speeds).toEqual([5, 6]));

  // A later import gets the pack as it is now, and the first program still listens.
  await loaders[way]('/reading.js');
  write(goat(7));
  await until(() => expect(speeds).toEqual([5, 6, 6, 7]));
});

test('a server program with no listener is run again', async () => {
  const { loaders, speeds, write } = await serving();
  await loaders.runner('/reading.js');
  write(goat(5));
  await until(() => expect(speeds).toEqual([4, 5]));
});

test('edits are heard after the server restarts', async () => {
  const { server, loaders, speeds, write } = await serving();
  await loaders.ssrLoadModule('/listening.js');
  await server.restart();
  await loaders.ssrLoadModule('/listening.js');
  write(goat(5));
  await until(() => expect(speeds).toEqual([5]));
});

test.for([
  ['game/farm', 'game/farm/species'],
  ['game/farm', 'game/farm'],
  ['packs/farm', 'packs'],
])('edits of %s are still heard after %s is replaced', async ([place, folder]) => {
  const { loaders, speeds, errors, write, path } = await serving(place);
  await loaders.runner('/listening.js');
  const hears = async (speed, files = {}) => {
    write({ ...files, ...goat(speed) });
    await until(() => expect(speeds.at(-1)).toBe(speed));
  };
  rmSync(path(folder), { recursive: true });
  await hears(1, farm().files);
  await hears(2);
  renameSync(path(folder), path('old'));
  await hears(3, farm().files);
  await hears(5);
  rmSync(path(folder), { recursive: true });
  await until(() => expect(errors).toHaveBeenCalled());
  await hears(6, farm().files);
  await hears(7);
});
