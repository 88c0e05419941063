import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { button, choice, currentState, field, open, save, step, watchLines } from './editor-page.ts';

const grazer = `{
  "id": "grazer",
  "params": {
    // Tuned for the spring map.
    "hungerRate": { "default": 0.25, "min": 0, "max": 1 }, // per second
    "share": 1,
  },
  "vars": { "hunger": 0 },
  "initial": "resting",
  "states": { "resting": { "tick": "hunger += hungerRate * dt / share" } }
}
`;
const farm = {
  'pack.json': { format: 1, id: 'farm', version: '1.0.0' },
  'behaviors/grazer.json': grazer,
  'species/goat.json': '{\n  "id": "goat",\n  "behavior": "grazer"\n}\n',
  'worlds/field.json': { id: 'field', step: '1s', spawn: [{ species: 'goat' }] },
};

test('a designer moves a threshold, sees the chart respond, and saves one line', async ({ page, edit }) => {
  const { url, packs } = await edit();
  const changes = watchLines(packs[0]);
  await open(page, url, 'world=meadow&paused');
  await step(page);
  await expect(button(page, 'State wandering')).toHaveAttribute('aria-current', 'true');

  // At hunger 41 it is just short of seeking. The change must act while the slider is still held.
  const box = (await page.getByRole('slider', { name: 'seekBelow' }).boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.4, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 5, box.y + box.height / 2, { steps: 3 });
  await step(page);
  await expect(button(page, 'State seeking')).toHaveAttribute('aria-current', 'true');
  await page.mouse.up();

  await save(page);
  expect(changes()).toEqual([
    expect.stringMatching(/^traits\/meadow\/curious.json - .*"seekBelow": 40,/),
    expect.stringMatching(/^traits\/meadow\/curious.json \+ .*"seekBelow": 100,/),
  ]);
  await step(page);
  await expect(currentState(page)).toContainText('seeking');
});

test('number fields commit only what is meant, and only that is written', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [farm] });
  const changes = watchLines(packs[0]);
  await open(page, url, 'paused');
  const rate = field(page, 'hungerRate');

  for (const typed of ['', '0.250', '7', 'fast']) {
    await rate.fill(typed);
    await rate.press('Enter');
    await expect(rate).toHaveValue('0.25');
  }
  await expect(page.getByText('hungerRate cannot be more than 1.')).toBeVisible();
  await expect(button(page, 'Save')).toBeDisabled();

  await choice(page, 'Where an edit of an inherited value goes').selectOption('shared');
  await rate.clear();
  await rate.pressSequentially('0.05');
  await rate.press('Enter');
  await choice(page, 'Where an edit of an inherited value goes').selectOption('own');
  await field(page, 'share').fill('0,5');
  await field(page, 'share').press('Enter');
  await save(page);
  expect(changes()).toEqual([
    'behaviors/grazer.json - "hungerRate": { "default": 0.25, "min": 0, "max": 1 }, // per second',
    'behaviors/grazer.json + "hungerRate": { "default": 0.05, "min": 0, "max": 1 }, // per second',
    expect.stringMatching(/^species\/goat.json \+ "params": { "share": 0.5 },?$/),
  ]);
  await step(page);
  await expect(field(page, 'Set hunger')).toHaveValue('0.1');
});

test('a mistake and a fault are both shown at their line, and the world goes on', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [farm] });
  const file = join(packs[0], 'behaviors/grazer.json');
  await open(page, url, 'paused');

  writeFileSync(file, readFileSync(file, 'utf8').replace('+= hungerRate', '+= hungerRat'));
  await expect(page.getByText('The last good content is still running.')).toBeVisible();
  await button(page, 'Show').click();
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(problems).toContainText('Did you mean "hungerRate"?');
  await expect(problems).toContainText('behaviors/grazer.json:10:');
  await step(page);
  await expect(field(page, 'Set hunger')).toHaveValue('0.25');

  writeFileSync(file, grazer.replace('"share": 1', '"share": 0'));
  await expect(field(page, 'share')).toHaveValue('0');
  await step(page);
  await expect(problems).toContainText(/goat 1 stopped in resting: .*zero.*grazer.json:10:/);
});
