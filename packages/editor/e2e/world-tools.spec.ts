import { createWorld } from '@ethogram/core';
import { loadContent } from '@ethogram/core/node';
import { groundInfo } from '@ethogram/tools/view';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { enter, FARM, row, showTree } from './authoring-page.ts';
import {
  button,
  choice,
  currentState,
  drag,
  open,
  save,
  step,
  survey,
  tickOf,
  watchLines,
  worldView,
} from './editor-page.ts';

const valley = (rows, spawn, files = {}) => ({
  'pack.json': { format: 1, id: 'trial', version: '1.0.0', requires: { wildlife: '*' } },
  'worlds/trial.json': { id: 'trial', extends: 'tundra', space: { legend: { o: 'open', w: 'water' }, rows }, spawn },
  ...files,
});
const playerAt = (page, place) => expect(page.getByText(`at ${place}`, { exact: true })).toBeVisible();

test('a held key walks the hunter, and the keys still work after a click on an action', async ({ page, edit }) => {
  const { url } = await edit({ packs: ['content', valley(['oooo', 'oooo'], [{ species: 'player', at: [0, 0] }])] });
  await open(page, url, 'paused');
  await page.getByRole('tab', { name: 'Player' }).click();
  // The table has the world's room, until control is taken.
  await page.getByRole('tab', { name: 'Table' }).click();
  await button(page, 'Take control').click();
  await expect(worldView(page)).toBeFocused();
  async function hold(key, place) {
    await expect(async () => {
      await page.keyboard.down(key);
      expect(await page.getByText(`at ${place}`, { exact: true }).count()).toBe(1);
    }).toPass({ intervals: [30], timeout: 20_000 });
    await page.keyboard.up(key);
  }
  await hold('ArrowRight', '3, 0');

  const news = page.getByRole('log', { name: 'What happened' });
  await button(page, 'kill').click();
  await expect(news).toContainText('nothing in your sights');
  await page.keyboard.press('ArrowDown');
  await playerAt(page, '3, 1');

  // A list that was opened and left as it was, and a field that has taken its number.
  await choice(page, 'activity').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  await playerAt(page, '3, 0');
  await enter(page, 'minutes', '20');
  await expect(worldView(page)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await playerAt(page, '3, 1');
  await button(page, 'answer').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(news.getByText('nothing to answer')).toHaveCount(1);

  // The focus is now on a button of the toolbar.
  await button(page, 'Show the whole world').click();
  await hold('ArrowLeft', '0, 1');
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  expect(await tickOf(page)).toBeGreaterThan(70);
});

test('water spares a spawn, a refused drag goes back, and a spawn is undone or erased with its creature', async ({
  page,
  edit,
}) => {
  const child = { 'worlds/twin.json': { id: 'twin', extends: 'trial', spawn: [{ species: 'player', at: [3, 2] }] } };
  const trial = valley(['oooo', 'ooow', 'oooo'], [{ species: 'player', at: [0, 0] }], child);
  const { url } = await edit({ packs: ['content', trial] });
  await open(page, url, 'world=trial&paused');
  await page.getByRole('tab', { name: 'Player' }).click();
  const tile = await survey(page, [4, 3]);
  await page.mouse.move(...tile(0.5, 0.5));
  await page.mouse.down();
  await page.mouse.move(...tile(2.5, 1.5));
  await playerAt(page, '2, 1');
  await page.mouse.move(...tile(3.5, 1.5));
  await page.mouse.up();
  await playerAt(page, '0, 0');

  await button(page, "Edit the world's file").click();
  await choice(page, 'Terrain').selectOption('water');
  await page.mouse.click(...tile(3.5, 2.5));
  await expect(page.getByText(/not done, as it would break worlds\/twin.json/)).toBeVisible();
  await expect(button(page, 'Save')).toBeDisabled();
  await drag(page, tile(0.5, 0.5), tile(1.5, 0.5));
  await expect(page.getByText(/^Spared 1 tile/)).toBeVisible();

  await button(page, 'Place spawns').click();
  await expect(choice(page, 'Species to spawn')).not.toContainText('tuna');
  await choice(page, 'Species to spawn').selectOption('wildlife:bear');
  await page.getByRole('tab', { name: 'World' }).click();
  await page.mouse.click(...tile(1.5, 1.5));
  await expect(button(page, 'bear 1')).toBeVisible();
  await worldView(page).press('Control+z');
  await expect(button(page, 'bear 1')).toBeHidden();
  await worldView(page).press('Control+Shift+z');
  await expect(button(page, 'bear 1')).toBeVisible();
  await button(page, 'Erase spawns and obstacles').click();
  await page.mouse.click(...tile(1.5, 1.5));
  await expect(button(page, 'bear 1')).toBeHidden();
});

test("a spawn or a new pond leaves the meadow's ponds in place, and those that it moves are named", async ({
  page,
  edit,
}) => {
  const { url, packs } = await edit();
  const changes = watchLines(packs[0]);
  await open(page, url, 'world=meadow&paused');
  const at = await survey(page, [100, 100]);
  const pondsOnDisk = async () => groundInfo(createWorld(await loadContent(packs[0]), 'meadow')).obstacles;
  const ponds = await pondsOnDisk();
  const [{ x, y, radius }] = ponds;
  await button(page, "Edit the world's file").click();
  await button(page, 'Place spawns').click();
  await page.mouse.click(...at(x + (x < 50 ? 1.1 : -1.1) * radius, y));
  await save(page);
  expect(changes().join()).toContain('"species"');
  const near = (pond) => Object.values(pond).map((length) => expect.closeTo(length, 0.9));
  expect((await pondsOnDisk()).map(Object.values)).toEqual(ponds.map(near));
  await button(page, 'Undo').click();

  await button(page, 'Place ponds and other obstacles').click();
  await drag(page, at(50, 50), at(80, 50));
  await expect(page.getByText(/^(pip|\w+ \d+) was moved to a free place/)).toBeVisible();
  await save(page);
  const added = changes().filter((line) => line.includes(' + '));
  expect(added.join().match(/"at": \[/g)).toHaveLength(4);
  expect(added.join()).toContain('"id": "ponds"');
});

test("a species' creatures stay as they are through renames and their undo", async ({ page, edit }) => {
  const { url } = await edit({ packs: [FARM] });
  await open(page, url, 'paused');
  await enter(page, 'Set hunger', '0.9');
  await step(page);
  await expect(currentState(page)).toContainText('grazing');
  await showTree(page);
  await row(page, 'goat').press('F2');
  await enter(page, 'Name', 'sheep');
  await expect(page.getByRole('heading', { name: 'sheep 1' })).toBeVisible();
  // The name "sheep" was never saved, so no file will list it as a former one.
  await row(page, 'sheep').press('F2');
  await enter(page, 'Name', 'ram');
  await expect(page.getByRole('heading', { name: 'ram 1' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'sheep 1' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'goat 1' })).toBeVisible();
  await expect(currentState(page)).toContainText('grazing');
  expect(await tickOf(page)).toBe(1);
});
