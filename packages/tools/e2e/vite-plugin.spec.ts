import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.ts';
import { writeFiles } from '../../../test/support/processes.ts';
import { ethogram } from '../src/vite/index.ts';
import { farm } from '../../../test/support/packs.ts';

const GAME = `import { createWorld, loadContent } from 'ethogram';
import farm from '../farm/pack.json?pack';
const world = createWorld(await loadContent(farm), 'field');
const show = () => (document.querySelector('output').textContent = \`step \${world.tick}, speed \${world.get('a').params.speed}\`);
farm.onUpdate(async () => (world.reload(await loadContent(farm)), show()));
document.querySelector('button').onclick = () => (world.step(), show());
show();`;

let temp, server;
const write = (files) => writeFiles(temp, files);
const setGoat = (params) => write({ 'farm/species/goat.json': { id: 'goat', behavior: 'grazer', params } });

/** Serves a game beside the pack `farm`, and gives its address. */
async function serve(scripts) {
  temp = realpathSync(mkdtempSync(join(tmpdir(), 'ethogram-')));
  writeFiles(join(temp, 'farm'), farm().files);
  const page = '<button>Step</button><output></output><script type="module" src="main.js"></script>';
  server = await createServer({
    root: writeFiles(join(temp, 'game'), { 'index.html': page, ...scripts }),
    configFile: false,
    logLevel: 'silent',
    plugins: [ethogram()],
    resolve: { alias: sourceAliases },
    // Vite bundles an installed package first, in place of serving each of its modules.
    optimizeDeps: { include: ['ethogram'] },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [temp, join(import.meta.dirname, '../../..')] } },
  });
  await server.listen();
  return server.resolvedUrls.local[0];
}

test.afterEach(async () => {
  await server.close();
  rmSync(temp, { recursive: true });
});

test('edits reach a running game, and a mistake shows in the overlay while the game goes on', async ({ page }) => {
  const output = page.locator('output');
  const overlay = page.locator('vite-error-overlay');
  await page.goto(await serve({ 'main.js': GAME }));
  await expect(output).toHaveText('step 0, speed 4');
  await page.getByRole('button').click();

  setGoat({ sped: 7 });
  await expect(overlay.locator('.message-body')).toContainText('Did you mean "speed"?');
  setGoat({ speed: 7 });
  await expect(output).toHaveText('step 1, speed 7');
  await expect(overlay).toHaveCount(0);

  write({ 'farm/species/more/faster.json': '{ "patches": "goat", "params": { "speed": { "$plus": 1 } } }' });
  await expect(output).toHaveText('step 1, speed 8');

  setGoat({ sped: 7 });
  await expect(overlay).toHaveCount(1);
  await page.reload();
  await expect(overlay.locator('.message-body')).toContainText('unknown-param');
  setGoat({ speed: 2 });
  await expect(output).toHaveText('step 0, speed 3');
});

const PAGE = `const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => document.querySelector('output').append(\`\${data};\`);
document.querySelector('button').onclick = () => worker.postMessage('stop listening');`;
const WORKER = `import farm from '../farm/pack.json?pack';
const tell = () => postMessage(JSON.parse(farm.files['species/goat.json']).params.speed);
const stop = farm.onUpdate(tell);
onmessage = () => (stop(), postMessage('deaf'));
tell();`;

test('edits reach a worker, and reload the page once the worker has no listener', async ({ page }) => {
  const output = page.locator('output');
  const overlay = page.locator('vite-error-overlay');
  const url = await serve({ 'main.js': PAGE, 'worker.js': WORKER });
  await page.goto(url);
  await expect(output).toHaveText('4;');
  // The page and the worker each connect to Vite.
  await expect.poll(() => server.ws.clients.size).toBe(2);

  setGoat({ sped: 7 });
  await expect(overlay).toHaveCount(1);
  setGoat({ speed: 7 });
  await expect(output).toHaveText('4;7;');
  await expect(overlay).toHaveCount(0);

  await page.getByRole('button').click();
  await expect(output).toHaveText('4;7;deaf;');
  setGoat({ speed: 2 });
  await expect(output).toHaveText('2;');
});
