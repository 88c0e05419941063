import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { createWorld } from 'ethogram';
import { loadContent } from 'ethogram/node';
import { build, createServer, preview } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.ts';
import { farm, grazer, mod } from '../../../test/support/packs.ts';
import { writeFiles } from '../../../test/support/processes.ts';
import { repository } from '../../../test/support/test-build.ts';
import { ethogram } from '../src/vite/index.ts';

const headers = { 'content-security-policy': "script-src 'self'" };
const PAGE = '<button>Step</button><output></output><script type="module" src="main.js"></script>';

let root, server, violations;

function configFor(files) {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'ethogram-')));
  writeFiles(join(root, 'farm'), farm().files);
  writeFiles(root, { 'index.html': PAGE, ...files });
  const listening = { host: '127.0.0.1', port: 0, headers };
  return {
    root,
    base: '/play/',
    configFile: false,
    logLevel: 'silent',
    plugins: [ethogram({ precompile: true })],
    resolve: { alias: sourceAliases },
    // Vite bundles an installed package first, in place of serving each of its modules.
    optimizeDeps: { include: ['ethogram'] },
    server: { ...listening, fs: { allow: [root, repository] } },
    preview: listening,
  };
}

test.beforeEach(async ({ page }) => {
  violations = [];
  await page.exposeFunction('report', (violation) => violations.push(violation));
  await page.addInitScript(() => addEventListener('securitypolicyviolation', (event) => report(event.blockedURI)));
});

test.afterEach(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

const RUN = `import { createWorld, loadContent } from 'ethogram';
export async function run(packs) {
  const content = await loadContent(packs);
  return content.worlds.map((id) => {
    const world = createWorld(content, id);
    world.step(100);
    return [world.engine, world.hash(), ...world.warnings.filter(({ code }) => code === 'not-compiled')];
  });
}`;

test('a minified build runs compiled under a strict policy, in the page and in a worker', async ({ page }) => {
  const wildlife = join(repository, 'content');
  const greedy = mod('greedy', { 'behaviors/grazer.json': { patches: 'farm:grazer', lateTick: 'hunger += 0.125' } });
  const config = configFor({
    'run.js': RUN,
    'late.js': "export { default } from './farm/pack.json?pack';",
    'worker.js': `import { run } from './run.js';
      import wildlife from ${JSON.stringify(`${wildlife}/pack.json?pack`)};
      run(wildlife).then(postMessage);`,
    'main.js': `import { run } from './run.js';
      import greedy from './greedy/pack.json?pack';
      const { default: farm } = await import('./late.js');
      const results = [await run(farm), await run([farm, greedy])];
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) =>
        (document.querySelector('output').textContent = JSON.stringify([...results, data]));`,
  });
  writeFiles(join(root, 'greedy'), greedy.files);
  await build({ ...config, build: { sourcemap: true } });
  server = await preview(config);
  await page.goto(server.resolvedUrls.local[0]);

  const expected = [];
  for (const packs of [farm(), [farm(), greedy], wildlife]) {
    const content = await loadContent(packs);
    const worlds = content.worlds.map((id) => createWorld(content, id));
    expected.push(worlds.map((world) => (world.step(100), ['compiled', world.hash()])));
  }
  await expect(page.locator('output')).toHaveText(JSON.stringify(expected));
  expect(violations).toEqual([]);

  // The policy is in force, and a violation would have been heard.
  await page.evaluate("void setTimeout('0')");
  await expect.poll(() => violations).toEqual(['eval']);
});

const GAME = `import { createWorld, loadContent } from 'ethogram';
import farm from './farm/pack.json?pack';
const world = createWorld(await loadContent(farm), 'field');
function step() {
  world.step();
  const shown = [world.engine, world.tick, world.get('a').vars.hunger, world.warnings.length];
  document.querySelector('output').textContent = shown.join(' ');
}
farm.onUpdate(async () => (world.reload(await loadContent(farm)), step()));
step();`;

test('in development, an edit of a behavior reaches the running game with its code', async ({ page }) => {
  const output = page.locator('output');
  const setTick = (tick) => writeFiles(root, { 'farm/behaviors/grazer.json': { ...grazer, tick } });
  server = await (await createServer(configFor({ 'main.js': GAME }))).listen();
  await page.goto(server.resolvedUrls.local[0]);
  await expect(output).toHaveText('compiled 1 0.25 0');
  setTick('hunger += 0.125');
  await expect(output).toHaveText('compiled 2 0.375 0');
  setTick('hunger -= 0.25');
  await expect(output).toHaveText('compiled 3 0.125 0');
  setTick('hunger += 0.0625');
  await expect(output).toHaveText('compiled 4 0.1875 0');
  await page.reload();
  await expect(output).toHaveText('compiled 1 0.0625 0');
  expect(violations).toEqual([]);
});
