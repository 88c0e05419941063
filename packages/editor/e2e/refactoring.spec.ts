import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandFile, expect, test } from '../../../test/support/editor-fixture.ts';
import { chooseNew, dialog, enter, expectAccessible, FARM, row, selectText, showTree, tab } from './authoring-page.ts';
import { button, currentState, field, open, save, watchLines } from './editor-page.ts';

const GRAZER = 'behaviors/grazer.json';
const MEAL = 'scenarios/meal.json';
const KIDS = Array.from({ length: 15 }, (_, n) => [`species/kid${n}.json`, { id: `kid${n}`, extends: 'goat' }]);
const WINTER = {
  'pack.json': { format: 1, id: 'winter', version: '1.0.0', requires: { farm: '*' } },
  'worlds/den.json': { id: 'den', space: { type: 'none' }, spawn: [{ species: 'goat', state: 'grazing' }] },
  ...Object.fromEntries(KIDS),
};
const read = (folder, path) => readFileSync(join(folder, path), 'utf8');
const run = (...args) => spawnSync(process.execPath, [commandFile, ...args], { encoding: 'utf8' });
const placesIn = (page, pack) => dialog(page).getByRole('group', { name: pack, exact: true });
const state = (page, name) => page.getByRole('button', { name: `State ${name}`, exact: true });

async function renameState(page, from, to) {
  await state(page, from).press('F2');
  await enter(page, 'State name', to);
}

test('renames and deletes reach a mod that is switched off, while a file has an error', async ({ page, edit }) => {
  const torn = '{ "id": "torn", "spawn": [{ "species": "goat" ';
  const withId = FARM[GRAZER].replace('"entry"', '"id": "grazing", "entry"').replace('"target": "', '"target": "#');
  const { url, packs } = await edit({ packs: [{ ...FARM, [GRAZER]: withId, 'worlds/torn.json': torn }, WINTER] });
  await open(page, url, 'paused&world=hill');
  await showTree(page);
  await row(page, 'winter').press('Space');

  await state(page, 'grazing').press('Delete');
  await expect(placesIn(page, 'winter')).toContainText('worlds/den.json');
  await button(page, 'Cancel').click();
  await renameState(page, 'grazing', 'feeding');
  await renameState(page, 'feeding', 'eating');
  await expect(state(page, 'eating')).toBeVisible();

  await page.getByRole('searchbox', { name: 'Search the packs' }).fill('farm/species/goat.json');
  await expect(page.getByRole('treeitem')).toHaveCount(3);
  await row(page, 'goat').press('Delete');
  await expect(placesIn(page, 'winter')).toContainText('switched off');
  await expect(placesIn(page, 'winter').getByRole('button')).toHaveCount(KIDS.length + 1);
  await expect(dialog(page).getByRole('region', { name: /^Errors keep/ })).toContainText('worlds/torn.json:1');
  await expectAccessible(page, '[role=dialog]');
  await button(page, 'Cancel').click();

  await row(page, 'goat').press('F2');
  await field(page, 'Name').fill('sheep');
  await expect(button(page, 'Rename anyway')).toBeVisible();
  await button(page, 'Rename anyway').click();
  await expect(dialog(page)).toBeHidden();
  await save(page);
  expect(JSON.parse(read(packs[1], 'worlds/den.json')).spawn).toEqual([{ species: 'sheep', state: 'eating' }]);
  expect(read(packs[0], 'worlds/torn.json')).toBe(torn);
  const { renames, states } = JSON.parse(read(packs[0], GRAZER));
  // The name "feeding" was never saved, so no save can hold it.
  expect(renames).toEqual({ states: { grazing: 'eating' } });
  expect([states.eating.id, states.resting.tick[0].target]).toEqual(['eating', '#eating']);
});

test('a mod takes a renamed state, a scenario and a comment, and lists what it leaves', async ({ page, edit }) => {
  const meal = `{
  "id": "meal",
  "world": "hill",
  "spawn": [{ "species": "goat", "name": "a", "state": "grazing", "vars": { "hunger": 0.25 } }],
  "for": 1,
  "expect": [{ "who": "a", "is": "grazing" }]
}
`;
  const { url, packs, mods } = await edit({ packs: [{ ...FARM, [MEAL]: meal }], mods: true });
  const changedLines = watchLines(packs[0]);
  await open(page, url, 'paused');
  await renameState(page, 'grazing', 'eating');
  await expect(state(page, 'eating')).toBeVisible();

  await showTree(page);
  await row(page, 'meal').click();
  await tab(page, 'JSON').click();
  await selectText(page, '0.25');
  await page.keyboard.insertText('/* Peckish. */ 0.5');
  await selectText(page, '"for"');
  await page.keyboard.insertText('/* Enough? */ "for"');

  await button(page, 'Review changes').click();
  await button(page, 'Save as a mod…').click();
  await expect(dialog(page).getByRole('alert').getByRole('listitem')).toHaveText([/"Enough\?" in scenarios\/meal/]);
  await button(page, 'Save the mod without those').click();
  await expect(button(page, 'Save')).toBeDisabled();

  const mod = join(mods, 'my-mod');
  expect(changedLines()).toEqual([]);
  expect(read(mod, MEAL)).toMatch(/Peckish[^]*"hunger": 0.5/);
  expect(read(mod, GRAZER)).toContain('"eating"');
  expect(run('test', packs[0], mod)).toMatchObject({ status: 0, stdout: expect.stringMatching(/pass +farm:meal/) });
});

test('on packs past the limit of work, a dialog says why it finds no places, and can still delete', async ({
  page,
  edit,
}) => {
  const vars = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`value${n}`, 0]));
  const heirs = Array.from({ length: 400 }, (_, n) => [`behaviors/heir${n}.json`, { id: `heir${n}`, extends: 'vast' }]);
  const vast = {
    'pack.json': WINTER['pack.json'],
    'behaviors/vast.json': { id: 'vast', vars },
    ...Object.fromEntries(heirs),
  };
  const { url } = await edit({ packs: [FARM, vast] });
  await page.goto(`${url}?paused`);
  await showTree(page);
  await page.getByRole('searchbox', { name: 'Search the packs' }).fill('vast.json');
  await row(page, 'vast').press('Delete');
  await expect(dialog(page).getByRole('alert')).toContainText(
    /^The places that name it cannot be found.*"workPerLoad"/,
    { timeout: 25_000 },
  );
  await button(page, 'Delete anyway').click();
  await expect(row(page, 'vast')).toBeHidden();
});

test('a first species makes a pack of an empty folder', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [{}] });
  await page.goto(`${url}?paused`);
  await showTree(page);
  await chooseNew(page, 'New species');
  await enter(page, 'Name', 'fox');
  await expect(currentState(page)).toBeVisible();
  await save(page);
  expect(run('check', packs[0]).status).toBe(0);
});
