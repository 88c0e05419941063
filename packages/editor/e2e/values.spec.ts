import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { button, choice, field, open, save, step, watchLines } from './editor-page.ts';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const row = (page, name) => page.getByRole('group', { name: `Parameter ${name}`, exact: true });
const slider = (page, name) => page.getByRole('slider', { name, exact: true });

async function type(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).press('Enter');
}

/** Each step, a goat adds its `pace` to `walked`. Every kid is lazy. */
const farm = {
  'pack.json': { format: 1, id: 'farm', version: '1.0.0' },
  'behaviors/walker.json': {
    id: 'walker',
    params: { pace: { default: 40, min: 0, max: 100 } },
    vars: { walked: 0 },
    initial: 'fresh',
    states: { fresh: { tick: ['walked += pace', { guard: 'walked > 200', target: 'tired' }] }, tired: {} },
  },
  'species/goat.json': '{ "id": "goat", "behavior": "walker" }',
  'species/kid.json': '{ "id": "kid", "behavior": "walker" }',
  'traits/lazy.json': '{ "id": "lazy", "params": { "pace": 10 } }',
  'worlds/field.json': {
    id: 'field',
    step: '1s',
    params: { goats: { default: 1, min: 1, max: 9 } },
    spawn: [
      { species: 'goat', count: '=goats' },
      { species: 'kid', traits: ['lazy'] },
    ],
    look: { focus: 'goat' },
  },
};

test('a row says whom an edit reaches, and what outranks it', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [farm] });
  const changes = watchLines(packs[0]);
  await open(page, url, 'paused');
  await expect(button(page, 'Edits of pace: for goat')).toBeVisible();
  await choice(page, 'Species').selectOption('farm:kid');
  await button(page, 'Edits of pace: for all lazy').click();
  await page.getByRole('button', { name: /^all walker/ }).click();
  await expect(row(page, 'pace')).toContainText('This creature runs on 10, as lazy sets its own value.');
  await button(page, 'Edit for all lazy').click();
  await expect(field(page, 'pace')).toHaveValue('10');

  await tab(page, 'Table').click();
  await expect(choice(page, 'Behavior to compare')).toHaveValue('farm:walker');
  await button(page, 'Edits of pace of kid: outranked').click();
  await button(page, 'Edit for all lazy').click();
  await page.keyboard.press('Escape');
  await type(page, 'pace of kid', 7);
  await expect(field(page, 'pace')).toHaveValue('7');
  await save(page);
  expect(changes().at(-1)).toBe('traits/lazy.json + { "id": "lazy", "params": { "pace": 7 } }');

  await tab(page, 'World').click();
  await type(page, 'goats', 2.5);
  await expect(page.getByText('goats must be a whole number, not 2.5.')).toBeVisible();
  await type(page, 'goats', 3);
  await expect(row(page, 'goats')).toContainText('this world began with 1');
  await row(page, 'goats').getByRole('button', { name: 'Restart', exact: true }).click();
  await expect(page.getByText('4 creatures', { exact: true }).first()).toBeVisible();
  await expect(row(page, 'goats').getByRole('note')).toHaveCount(0);
});

test('an edit in a mod names the mod and keeps its operator, and a second mod gets a name of its own', async ({
  page,
  edit,
}) => {
  const swift = {
    'pack.json': { format: 1, id: 'swift', version: '1.0.0', requires: { farm: '*' } },
    'species/goat.json': '{ "patches": "farm:goat", "params": { "pace": { "$times": 2 } } }',
    'worlds/field.json': { patches: 'farm:field', spawn: { $add: [{ species: 'kid' }] } },
    'behaviors/walker.json': { patches: 'farm:walker', states: { fresh: { after: { '9s': 'tired' } } } },
  };
  const { url, packs } = await edit({ packs: [farm, swift], mods: true });
  await open(page, url, 'paused');
  await expect(row(page, 'pace')).toContainText(/for goat in swift.*= 40 × 2/);
  await type(page, 'pace', 60);
  await expect(row(page, 'pace')).toContainText('= 40 × 1.5');
  await save(page);
  await expect(page.getByText('Saved species/goat.json of the mod swift')).toBeVisible();
  expect(readFileSync(join(packs[1], 'species/goat.json'), 'utf8')).toContain('{ "$times": 1.5 }');
  await button(page, "Edit the world's file").click();
  await expect(page.getByText('Writes to the mod swift')).toBeVisible();
  await page.getByRole('button', { name: /^Transition fresh to tired.*9s/ }).click();
  await button(page, 'Delete transition').click();
  await expect(page.getByText('The edit went to behaviors/walker.json of the mod swift.')).toBeVisible();
  await button(page, 'Undo').click();
  await tab(page, 'Table').click();
  await expect(button(page, 'Edits of pace of goat: in swift')).toBeVisible();

  const saveAsMod = async (pace) => {
    await type(page, 'pace', pace);
    await button(page, 'Review changes').click();
    await button(page, 'Save as a mod…').click();
  };
  await saveAsMod(70);
  await button(page, 'Save the mod').click();
  await expect(row(page, 'pace')).toContainText('for goat in my-mod');
  await saveAsMod(90);
  await expect(field(page, 'Name of the mod')).toHaveValue('my-mod-2');
  await field(page, 'Name of the mod').fill('my-mod');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/^There is already a pack "my-mod"/);
  await button(page, 'Call it my-mod-2').click();
  await button(page, 'Save the mod').click();
  await expect(row(page, 'pace')).toContainText('for goat in my-mod-2');

  // One that was undone is still on disk, but the next is made without it.
  await button(page, 'Undo').click();
  await button(page, 'Review changes').click();
  await button(page, 'Save as a mod…').click();
  await button(page, 'Save the mod').click();
  await expect(row(page, 'pace')).toContainText('for goat in my-mod-3');
  await expect(field(page, 'pace')).toHaveValue('90');
});

test('a slider keeps up with a held key, and follows the files through an error and a rewind', async ({
  page,
  edit,
}) => {
  const { url, packs } = await edit({ packs: [farm] });
  await open(page, url, 'paused');
  await step(page);
  await step(page);
  await slider(page, 'pace').focus();
  for (let repeat = 0; repeat < 15; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  await expect(field(page, 'pace')).toHaveValue('55');
  await save(page);
  expect(readFileSync(join(packs[0], 'species/goat.json'), 'utf8')).toContain('"pace": 55');

  await button(page, 'Timeline').click();
  await type(page, 'Go to step', 1);
  await tab(page, 'Creature').click();
  await expect(field(page, 'pace')).toHaveValue('40');
  await expect(row(page, 'pace')).toContainText('The files now say 55');
  await type(page, 'pace', 55);
  await expect(row(page, 'pace').getByRole('note')).toHaveCount(0);
  await step(page);
  await expect(field(page, 'Set walked')).toHaveValue('95');

  const file = join(packs[0], 'species/goat.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('walker', 'walkr'));
  await button(page, 'Show').waitFor();
  await slider(page, 'pace').press('End');
  await expect(row(page, 'pace')).toContainText('The file says 100, which applies once the errors are mended.');
  await button(page, 'Undo').click();
  await expect(row(page, 'pace').getByRole('note')).toHaveCount(0);
  await expect(slider(page, 'pace')).toHaveValue('55');
  await step(page);
  await expect(field(page, 'Set walked')).toHaveValue('150');
});

test('What if names what outranks its change, goes stale, and keeps what it compared', async ({ page, edit }) => {
  const { url } = await edit({ packs: [farm] });
  await open(page, url, 'paused');
  await tab(page, 'What if').click();
  await choice(page, 'Whose parameter').selectOption('farm:kid');
  await button(page, 'Edit for all lazy').click();
  await type(page, 'New value', 100);
  await button(page, 'Compare').click();
  const result = page.getByRole('region', { name: 'First difference' });
  await expect(result).toContainText('With pace 100 for all lazy: at step 3 ');

  await type(page, 'Set walked', 5);
  await expect(result).toContainText('have changed since');
  await expect(button(page, 'Keep this change')).toBeDisabled();
  await button(page, 'Compare').click();
  await button(page, 'Keep this change').click();
  await choice(page, 'Species').selectOption('farm:kid');
  await expect(field(page, 'pace')).toHaveValue('100');
  await step(page);
  await expect(field(page, 'Set walked')).toHaveValue('100');
});

test("a sweep's override is shown and gives way to typing, and the tuner asks what is meant", async ({
  page,
  edit,
}) => {
  const { url } = await edit({ packs: [farm] });
  await open(page, url, 'paused');
  await tab(page, 'Balance').click();
  await field(page, 'Length of a run').fill('2');
  await type(page, 'Seeds', 1);
  await choice(page, 'Add a parameter').selectOption('goat.pace');
  await field(page, 'Values of goat.pace').fill('3');
  await button(page, 'Run the sweep').click();
  await expect(page.getByText('1 run', { exact: true })).toBeVisible();
  await choice(page, 'View').selectOption('Table');
  await page.getByRole('region', { name: 'Result' }).getByRole('button').first().click();
  await expect(page.getByRole('region', { name: 'Recording' })).toContainText('the same hash');
  await tab(page, 'Creature').click();
  await expect(row(page, 'pace')).toContainText('Overridden for goat. The files say 40.');
  await expect(field(page, 'pace')).toHaveValue('3');
  await type(page, 'pace', 20);
  await expect(row(page, 'pace').getByRole('note')).toHaveCount(0);
  await step(page);
  await expect(field(page, 'Set walked')).toHaveValue('26');

  await tab(page, 'Balance').click();
  await tab(page, 'Tune').click();
  await choice(page, 'Add a parameter').selectOption('kid.pace');
  await button(page, 'Vary lazy.pace').click();
  await expect(field(page, 'Values of lazy.pace')).toBeVisible();
  await choice(page, 'Measure').fill('sum(kid, walked)');
  await choice(page, 'Relation').selectOption('at least');
  await field(page, 'Bound').fill('1,000');
  await button(page, 'Search').click();
  await expect(page.getByRole('alert')).toContainText('could be 1000 or 1.');
});

test('the table opens on a family with its keys in full, and What if on their parent reaches them all', async ({
  page,
  edit,
}) => {
  const family = {
    'behaviors/ant.json': { id: 'ant' },
    'species/ant.json': { id: 'ant', behavior: 'ant' },
    'behaviors/walker.json': {
      ...farm['behaviors/walker.json'],
      params: { pace: 40, tastes: { type: 'table', default: { cloverOnTheNorthernSlope: 1 } } },
    },
    'species/grazer.json': { id: 'grazer', behavior: 'walker' },
    'species/goat.json': { id: 'goat', extends: 'grazer' },
  };
  await open(page, (await edit({ packs: [{ ...farm, ...family }] })).url, 'paused');
  await tab(page, 'Table').click();
  await expect(page.getByRole('columnheader')).toHaveText(['Parameter', 'goat', /^grazer/, 'kid']);
  const key = page.getByRole('table').getByText('cloverOnTheNorthernSlope').first();
  expect(await key.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);

  // The goat is tired once it has walked more than 200, which is at step 6.
  await tab(page, 'What if').click();
  await choice(page, 'Whose parameter').selectOption('farm:grazer');
  await type(page, 'New value', 0);
  await button(page, 'Compare').click();
  await expect(page.getByRole('region', { name: 'First difference' })).toContainText(/at step 6 .*goat 1/);
  await button(page, 'Keep this change').click();
  await expect(field(page, 'pace')).toHaveValue('0');
});
