import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { words } from '../src/words.ts';
import { serveGame } from './game-server.ts';

let game;
test.beforeAll(async () => {
  game = await serveGame();
  // Every sheep hears a bark, wherever chance has put it.
  writeFileSync(
    join(game.root, 'pack/species/dog.json'),
    '{ "id": "dog", "behavior": "dog", "params": { "loudness": 200 } }',
  );
});
test.afterAll(() => game.stop());

test('a bark startles the flock, and an edit of the pack reaches it with no page load', async ({ page }) => {
  await page.setViewportSize({ width: 64, height: 48 });
  let loads = 0;
  page.on('load', () => loads++);
  // No editor answers at the game's own address, and one on the usual port is left alone.
  await page.goto(`${game.url}?sheep=20&editor=${game.url}`);
  const status = page.getByRole('status');
  const frights = async () => Number(/(\d+) frights/.exec(await status.textContent())[1]);
  await expect(status).toContainText('20 sheep', { timeout: 60_000 });
  await page.keyboard.press('Space');
  await expect.poll(frights).toBeGreaterThanOrEqual(20);

  const file = join(game.root, 'pack/behaviors/sheep.json');
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, text.replace('followPath(', 'followPth('));
  await expect(page.locator('vite-error-overlay')).toContainText('Did you mean "followPath"?');
  writeFileSync(file, text.replace('"turnEvery(', '"thirst = 0", "turnEvery('));
  await expect(page.locator('vite-error-overlay')).toHaveCount(0);
  await expect(status).toContainText('mean thirst 0%');
  // A page load would have set the count back.
  expect(await frights()).toBeGreaterThanOrEqual(20);
  expect(loads).toBe(1);
  writeFileSync(file, text);
});

test('the editor attaches to the game, changes a parameter in it, is found again after a restart, and saves it', async ({
  page,
  context,
  edit,
}) => {
  const options = { packs: ['examples/game/pack'], words };
  const editor = await edit(options);
  const playing = await context.newPage();
  await playing.setViewportSize({ width: 64, height: 48 });
  await playing.goto(`${game.url}?sheep=20&editor=${editor.url}`);
  const watch = async () => {
    await page.goto(`${editor.url}?paused`);
    await page.getByRole('tab', { name: 'Game' }).click({ timeout: 60_000 });
    await page.getByRole('combobox', { name: 'Watch' }).selectOption({ label: 'sheep 15' });
  };
  const field = (name) => page.getByRole('group', { name: 'Attached game' }).getByRole('textbox', { name });
  await watch();
  await field('frightTime').fill('10');
  await field('frightTime').press('Enter');
  await expect(
    page.getByRole('group', { name: 'Attached game' }).getByRole('slider', { name: 'frightTime' }),
  ).toHaveValue('10');
  // The fright lasts 10 s, so the chart has to be laid out before it begins.
  const startled = page.getByRole('button', { name: 'State startled' });
  await expect(startled).toBeVisible();
  await playing.keyboard.press('Space');
  await expect(startled).toHaveAttribute('aria-current', 'true');
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, 'attach.png') });

  await editor.stop();
  await playing.keyboard.press('Space');
  await expect(playing.getByRole('status')).toContainText(/ [4-9]\d frights/);
  const again = await edit({ ...options, port: Number(new URL(editor.url).port) });
  await watch();
  await expect(field('frightTime')).toHaveValue('10');

  const override = page.getByRole('group', { name: 'Override of frightTime' });
  await expect(override).toContainText('frightTime is 10 for sheep');
  await override.getByRole('button', { name: 'Write to the file' }).click();
  await page.keyboard.press('Control+s');
  await expect
    .poll(() => readFileSync(join(again.packs[0], 'species/sheep.json'), 'utf8'))
    .toContain('"frightTime": 10');
  // The game reads its own copy of the pack, which still has the old value.
  await override.getByRole('button', { name: 'Lift' }).click();
  await expect(override).toHaveCount(0);
  await expect(field('frightTime')).not.toHaveValue('10');
});
