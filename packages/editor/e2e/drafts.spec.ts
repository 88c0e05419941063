import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commandFile, expect, test } from '../../../test/support/editor-fixture.ts';
import { writeFiles } from '../../../test/support/processes.ts';
import { enter, FARM, row, selectText, showTree, tab, text } from './authoring-page.ts';
import { dropPath } from './drop-path.ts';
import { button, choice, currentState, field, open, save } from './editor-page.ts';

const GOAT = 'species/goat.json';
const GRAZER = 'behaviors/grazer.json';
const POND = { 'worlds/pond.json': '{ "id": "pond", "space": { "type": "none" }, "spawn": [{ "species": "ibex" }] }' };
const LEAN = {
  'pack.json': { format: 1, id: 'lean', version: '1.0.0', requires: { farm: '*' } },
  [GOAT]: { patches: 'farm:goat', params: { limit: 3 } },
};
const messages = (page) => page.getByRole('status', { name: 'Messages' });
const read = (folder, path) => readFileSync(join(folder, path), 'utf8');

/** Expects something of the drafts that a server keeps, as text. */
const expectKept = (url) => expect.poll(async () => (await fetch(new URL('api/drafts', url))).text());

test('Save takes what a field still holds, or says why it cannot', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [FARM] });
  await open(page, url, 'paused');
  await field(page, 'rate').fill('fast');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(messages(page)).toContainText('Not saved. rate must be a number');
  await field(page, 'rate').fill('0.3');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => read(packs[0], GOAT)).toContain('0.3');

  await page.getByRole('button', { name: /^Transition resting to grazing/ }).click();
  await field(page, 'Guard').fill('hunger > limt');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(messages(page)).toContainText(/Not saved\..*limt/);
  await field(page, 'Guard').fill('hunger > 2 * limit');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => read(packs[0], GRAZER)).toContain('2 * limit');
  await field(page, 'Guard').fill('hunger > 3 * limit');
  await button(page, 'Save').click();
  await expect.poll(() => read(packs[0], GRAZER)).toContain('3 * limit');

  await button(page, 'Add state').click();
  await field(page, 'State name').fill('dozing');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => read(packs[0], GRAZER)).toContain('dozing');
  await button(page, 'Add state').click();
  await field(page, 'State name').fill('drinking');
  await button(page, 'Save').click();
  await expect.poll(() => read(packs[0], GRAZER)).toContain('drinking');
});

test('changes on disk are announced and merged, and a held Ctrl+Z leaves them alone', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [FARM] });
  await open(page, url, 'paused');
  await tab(page, 'JSON').click();
  await selectText(page, '0.6');
  await page.keyboard.type('0.7');
  const changed = { [GOAT]: FARM[GOAT].replace('0.2', '0.9'), [GRAZER]: FARM[GRAZER].replace('2s', '5s') };
  writeFiles(packs[0], changed);
  await expect(messages(page)).toContainText('2 files changed on disk. Your unsaved edits are merged in.');
  await expect(text(page)).toContainText(/0\.7.*5s/);

  await page.keyboard.down('ControlOrMeta');
  for (let i = 0; i < 6; i++) await page.keyboard.down('z');
  await page.keyboard.up('z');
  await page.keyboard.up('ControlOrMeta');
  await expect(text(page)).toContainText(/0\.6.*5s/);
  await expect(field(page, 'rate')).toHaveValue('0.9');
  await expect(button(page, 'Save')).toBeDisabled();
});

test('drafts, dropped packs and switches are found on another port', async ({ page, edit }, info) => {
  const { url, packs, stop, serveAgain } = await edit({ packs: [FARM] });
  await open(page, url, 'paused');
  await dropPath(page, writeFiles(info.outputPath('lean'), LEAN));
  await row(page, 'lean').getByTitle('Switch off').click();
  await expectKept(url).toContain('"off ');
  await expect(field(page, 'limit')).toHaveValue('0.6');
  await enter(page, 'rate', '0.35');
  await expectKept(url).toContain('0.35');
  await stop();
  writeFiles(packs[0], { [GOAT]: FARM[GOAT].replace('Hardy', 'Tough') });

  await open(page, await serveAgain(), 'paused');
  await expect(field(page, 'rate')).toHaveValue('0.35');
  await expect(field(page, 'limit')).toHaveValue('0.6');
  await save(page);
  expect(read(packs[0], GOAT)).toBe(FARM[GOAT].replace('Hardy', 'Tough').replace('0.2', '0.35'));
  await showTree(page);
  await row(page, 'lean').press('Space');
  await expect(field(page, 'limit')).toHaveValue('3');
});

test('a tab on another port leaves the drafts of an open tab alone', async ({ page, context, edit }) => {
  const { url, stop, serveAgain } = await edit({ packs: [FARM] });
  await open(page, url, 'paused');
  await enter(page, 'rate', '0.35');
  await expectKept(url).toContain('0.35');
  const other = await context.newPage();
  const otherUrl = await serveAgain();
  await open(other, otherUrl, 'paused');
  await expect(field(other, 'rate')).toHaveValue('0.2');

  // With its server stopped it counts as closed, so it stores its drafts again once that is back.
  await stop();
  await other.reload();
  await expect(field(other, 'rate')).toHaveValue('0.35');
  await button(other, 'Undo').click();
  await expectKept(otherUrl).not.toContain('0.35');
  await serveAgain(Number(new URL(url).port));
  await expectKept(url).toContain('0.35');
  await page.close();
  await open(other, otherUrl, 'paused');
  await expect(field(other, 'rate')).toHaveValue('0.35');
});

test('an edit made while the server is stopped waits in the browser', async ({ page, edit }) => {
  const { url, stop, serveAgain } = await edit({ packs: [FARM] });
  await open(page, url, 'paused');
  await stop();
  await enter(page, 'rate', '0.35');
  await expect(page.getByRole('alert').filter({ hasText: 'only in this browser' })).toBeVisible();
  await page.goto('about:blank');
  await open(page, await serveAgain(Number(new URL(url).port)), 'paused');
  await expect(field(page, 'rate')).toHaveValue('0.35');
});

test('an error is named on saving, and stops only the world that needs the file', async ({ page, edit }) => {
  const { url } = await edit({ packs: [{ ...FARM, ...POND }] });
  await open(page, url, 'world=pond&paused');
  await showTree(page);
  await row(page, 'pond').click();
  await selectText(page, 'ibex');
  await page.keyboard.insertText('yak');
  await expectKept(url).toContain('yak');
  await page.reload();
  await expect(page.getByText('The last good content is still running')).toBeVisible();
  await expect(choice(page, 'World')).toHaveValue('farm:pond');

  await save(page);
  await expect(messages(page)).toContainText('1 error, so no game can load them. It is in worlds/pond.json, line 1.');
  await expectKept(url).not.toContain('yak');
  await page.reload();
  await expect(page.getByText('This world cannot run until')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('mended: worlds/pond.json');
  await choice(page, 'World').selectOption('farm:hill');
  await expect(page).toHaveURL(/world=farm%3Ahill/);
  await enter(page, 'rate', '0.7');
  await button(page, 'Step').click();
  await expect(currentState(page)).toContainText('grazing');
});

test('a mod that is undone or deleted leaves no error behind', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [FARM, LEAN], mods: true });
  await open(page, url, 'paused');
  await page.getByRole('navigation', { name: 'Dock' }).getByRole('button', { name: 'Problems' }).click();
  rmSync(packs[1], { recursive: true });
  await button(page, 'Close the pack').click();
  await expect(field(page, 'limit')).toHaveValue('0.6');

  await enter(page, 'rate', '0.3');
  await button(page, 'Review changes').click();
  await button(page, 'Save as a mod…').click();
  await enter(page, 'Name of the mod', 'quick');
  await expect(messages(page)).toContainText('Saved the mod');
  await button(page, 'Undo').click();
  await button(page, 'Save').click();
  await expect(messages(page)).toContainText('"quick" is no longer on disk');
  await expect(field(page, 'rate')).toHaveValue('0.3');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('No problems');
});

test("edits to a dropped recording's packs are carried over, or asked about", async ({ page, edit }, info) => {
  const old = writeFiles(info.outputPath('old'), { ...FARM, ...POND });
  const file = info.outputPath('old.recording.json');
  const call = ['explain', old, '--world', 'pond', '--seed', '7', '--tick', '1', '--creature', '1', '--record', file];
  expect(spawnSync(process.execPath, [commandFile, ...call]).status).toBe(0);
  const { url } = await edit({ packs: [{ ...FARM, ...POND, [GRAZER]: FARM[GRAZER].replace('0.6', '0.8') }] });
  const banner = page.getByRole('region', { name: 'Recording' });
  const editRecording = async (from, to) => {
    await expect(banner).toContainText('with its own packs');
    await tab(page, 'JSON').click();
    await expect(text(page)).toContainText('0.6');
    await selectText(page, from);
    await page.keyboard.insertText(to);
    await expectKept(url).toContain(to);
  };
  await open(page, url, 'world=hill&paused');

  await dropPath(page, file);
  await expect(page).toHaveURL(/world=farm%3Apond.*seed=7/);
  await editRecording('2s', '44s');
  await button(page, 'Restart').click();
  await expect(banner).toBeHidden();
  await expect(messages(page)).toContainText(`Carried your edits to ${GRAZER}`);
  await expect(text(page)).toContainText(/0\.8.*44s/);

  await dropPath(page, file);
  await editRecording('0.6', '0.55');
  await page.reload();
  await expect(page.getByRole('alert').filter({ hasText: 'were not carried over' })).toBeVisible();
  await expect(field(page, 'limit')).toHaveValue('0.8');
  await button(page, 'Carry them over').click();
  await expect(field(page, 'limit')).toHaveValue('0.55');
});
