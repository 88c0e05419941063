import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sirv from 'sirv';
import { editorFolder, expect, test as base } from '../../../test/support/editor-fixture.ts';
import { writeFiles } from '../../../test/support/processes.ts';
import { chooseNew, dialog, drop, enter, FARM, row, tab, text } from './authoring-page.ts';
import { dropPath } from './drop-path.ts';
import { button, choice, download, field, isChromium, open, step, tickOf } from './editor-page.ts';

const BASE = '/some/deep/path/';
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, strToU8(data)])));
const modOf = (id, params) => ({
  'pack.json': JSON.stringify({ format: 1, id, version: '1.0.0', requires: { farm: '*' } }),
  'species/goat.json': JSON.stringify({ patches: 'farm:goat', params }),
});

/** `site(files)` serves the built editor under a base path, with these files beside it, and nothing else. */
const test = base.extend({
  site: async ({}, use) => {
    const assets = sirv(editorFolder);
    let extra = {};
    const server = createServer((request, response) => {
      if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
      request.url = request.url.slice(BASE.length - 1);
      const own = extra[request.url.slice(1)];
      return own ? response.end(own) : assets(request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use((files = {}) => {
      extra = files;
      return `http://127.0.0.1:${server.address().port}${BASE}`;
    });
    server.closeAllConnections();
    server.close();
  },
});

test('with no server it runs the shipped worlds, and asks for nothing outside its folder', async ({
  page,
  context,
  site,
}) => {
  const url = site();
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await open(page, url, 'paused');
  await step(page);
  await expect(choice(page, 'World').getByRole('option')).toContainText(['meadow', 'ocean', 'tundra']);
  await tab(page, 'JSON').click();
  await expect(text(page)).toContainText('"params"');
  expect(asked.length).toBeGreaterThan(3);
  expect(asked.filter((address) => !address.startsWith(url) && !/^(blob|data):/.test(address))).toEqual([]);
});

test('zips and folders join the running world, outlast a reload, and are exported', async ({ page, site }, info) => {
  await open(page, site({ 'packs.json': '["farm.zip"]', 'farm.zip': zipOf(FARM) }), 'paused');
  await step(page);

  await drop(page, 'notes.zip', strToU8('Not a zip.'));
  await expect(page.getByRole('status', { name: 'Messages' })).toContainText('not a zip');
  await drop(page, 'greedy.zip', zipOf(modOf('greedy', { rate: 0.7 })));
  await expect(field(page, 'rate')).toHaveValue('0.7');

  const folder = writeFiles(info.outputPath('patient'), modOf('patient', { limit: 3 }));
  await dropPath(page, folder);
  await expect(field(page, 'limit')).toHaveValue('3');
  expect(await tickOf(page)).toBe(1);

  await test.step('a folder is chosen', async (choosing) => {
    choosing.skip(!isChromium(page), 'WebDriver BiDi cannot hand a folder to a file chooser.');
    const chooser = page.waitForEvent('filechooser');
    await chooseNew(page, 'Open a folder…');
    await (await chooser).setFiles(writeFiles(folder, modOf('patient', { limit: 4 })));
    await expect(field(page, 'limit')).toHaveValue('4');
  });

  await row(page, 'greedy').getByTitle('Switch off').click();
  await enter(page, 'limit', '5');
  await expect(field(page, 'rate')).toHaveValue('0.2');
  await page.reload();
  await expect(field(page, 'limit')).toHaveValue('5');
  await expect(field(page, 'rate')).toHaveValue('0.2');

  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText('cannot write to patient');
  const files = unzipSync(readFileSync(await download(page, 'Export a zip', 'patient.zip')));
  expect(JSON.parse(strFromU8(files['species/goat.json'])).params).toEqual({ limit: 5 });
});
