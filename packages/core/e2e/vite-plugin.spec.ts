import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.ts';
import { ethogram } from '../src/entries/vite.ts';
import { farm } from '../test/loading/packs.ts';

const GAME = `import { createWorld, loadContent } from 'ethogram';
import farm from '../farm/pack.json?pack';
const world = createWorld(await loadContent(farm), 'field');
const show = () => (document.querySelector('output').textContent = \`step \${world.tick}, speed \${world.get('a').params.speed}\`);
farm.onUpdate(async () => (world.reload(await loadContent(farm)), show()));
document.querySelector('button').onclick = () => (world.step(), show());
show();`;

test('edits reach a running game, and a mistake shows in the overlay while the game goes on', async ({ page }) => {
  const temp = realpathSync(mkdtempSync(join(tmpdir(), 'ethogram-')));
  const write = (path, text) => {
    mkdirSync(dirname(join(temp, path)), { recursive: true });
    writeFileSync(join(temp, path), text);
  };
  const setGoat = (params) =>
    write('farm/species/goat.json', JSON.stringify({ id: 'goat', behavior: 'grazer', params }));
  for (const [path, text] of Object.entries(farm().files)) write(`farm/${path}`, text);
  write('game/index.html', '<button>Step</button><output></output><script type="module" src="main.js"></script>');
  write('game/main.js', GAME);
  const server = await createServer({
    root: join(temp, 'game'),
    configFile: false,
    logLevel: 'silent',
    plugins: [ethogram()],
    resolve: { alias: sourceAliases },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [temp, join(import.meta.dirname, '../../..')] } },
  });
  const output = page.locator('output');
  const overlay = page.locator('vite-error-overlay');
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(output).toHaveText('step 0, speed 4');
    await page.getByRole('button').click();

    setGoat({ sped: 7 });
    await expect(overlay.locator('.message-body')).toContainText('Did you mean "speed"?');
    setGoat({ speed: 7 });
    await expect(output).toHaveText('step 1, speed 7');
    await expect(overlay).toHaveCount(0);

    write('farm/species/more/faster.json', '{ "patches": "goat", "params": { "speed": { "$plus": 1 } } }');
    await expect(output).toHaveText('step 1, speed 8');

    setGoat({ sped: 7 });
    await expect(overlay).toHaveCount(1);
    await page.reload();
    await expect(overlay.locator('.message-body')).toContainText('unknown-param');
    setGoat({ speed: 2 });
    await expect(output).toHaveText('step 0, speed 3');
  } finally {
    await server.close();
    rmSync(temp, { recursive: true });
  }
});
