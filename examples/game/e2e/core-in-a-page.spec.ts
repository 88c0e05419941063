import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { createWorld } from 'ethogram';
import { writeZip } from 'ethogram/packs';
import { loadContent, readPackPath } from 'ethogram/node';
import { build } from 'vite';
import { repository } from '../../../test/support/test-build.ts';

const STEPS = { meadow: 3000, ocean: 600, tundra: 1500 };
const files = {};
const hashes = {};

test.beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: join(repository, 'packages/core/src/index.ts'), formats: ['es'] } },
  });
  const pack = await readPackPath(join(repository, 'content'));
  files['/'] = ['text/html', '<!doctype html><script type="module" src="run.js"></script>'];
  files['/core.js'] = ['text/javascript', output[0].code];
  files['/wildlife.zip'] = ['application/zip', Buffer.from(writeZip(pack))];
  files['/run.js'] = [
    'text/javascript',
    `import { createWorld, loadContent } from './core.js';
    const content = await loadContent(new URL('wildlife.zip', location.href));
    const result = { hashes: {} };
    for (const [id, steps] of Object.entries(${JSON.stringify(STEPS)})) {
      const world = createWorld(content, id, { seed: 7 });
      world.step(steps);
      result.hashes[id] = world.hash();
      result.engine = world.engine;
    }
    document.body.textContent = JSON.stringify(result);`,
  ];
  const content = await loadContent(pack);
  for (const [id, steps] of Object.entries(STEPS)) {
    const world = createWorld(content, id, { seed: 7 });
    world.step(steps);
    hashes[id] = world.hash();
  }
});

for (const [engine, headers] of [
  ['compiled', {}],
  ['reference', { 'content-security-policy': "default-src 'self'" }],
]) {
  test(`a page ${engine === 'compiled' ? 'that allows' : 'that forbids'} eval loads a zip and gets Node's hashes`, async ({
    page,
  }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.route('**/*', (route) => {
      const file = files[new URL(route.request().url()).pathname];
      return route.fulfill(file ? { contentType: file[0], body: file[1], headers } : { status: 404 });
    });
    await page.goto('http://localhost/');
    await expect(page.locator('body')).toContainText('hashes', { timeout: 90_000 });
    expect(JSON.parse(await page.locator('body').textContent())).toEqual({ hashes, engine });
    expect(errors).toEqual([]);
  });
}

test('core imports nothing from Node', () => {
  expect(files['/core.js'][1]).not.toMatch(/["']node:|__vite-browser-external/);
});
