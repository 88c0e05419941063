import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { writeBundle } from '../../src/entries/authoring.ts';
import { ethogram } from '../../src/entries/vite.ts';
import { defineWord, loadContent } from '../../src/index.ts';
import { farm, mod } from './packs.ts';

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
  for (const [path, text] of [...files, ['main.js', main.join('\n')]]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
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
