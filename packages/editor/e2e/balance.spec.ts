import { expect, test } from '../../../test/support/editor-fixture.ts';
import { button, choice, field, open, save, watchLines } from './editor-page.ts';

/** Each step, each of two hens lays `clutch` eggs with the chance `luck`. */
const yard = {
  'pack.json': '{ "format": 1, "id": "yard", "version": "1.0.0" }',
  'behaviors/layer.json': JSON.stringify({
    id: 'layer',
    params: { luck: { default: 0.2, min: 0, max: 1 }, clutch: { default: 1, min: 1, max: 5, step: 1 } },
    vars: { eggs: 0 },
    initial: 'laying',
    states: { laying: { tick: { guard: 'chance(luck)', actions: 'eggs += clutch' } } },
  }),
  'species/hen.json': '{\n  "id": "hen",\n  "behavior": "layer",\n  // Hers alone.\n  "params": { "luck": 0.1 }\n}\n',
  'worlds/yard.json': JSON.stringify(
    {
      id: 'yard',
      params: { hens: { default: 2, min: 1, max: 9, step: 1 } },
      spawn: [{ species: 'hen', count: '=hens' }],
    },
    null,
    2,
  ),
};

async function openBalance(page, edit) {
  const editor = await edit({ packs: [yard] });
  await open(page, editor.url, 'paused');
  await page.getByRole('tab', { name: 'Balance' }).click();
  await field(page, 'Length of a run').fill('50');
  return editor;
}

async function vary(page, param, values = '') {
  await choice(page, 'Add a parameter').selectOption(param);
  await field(page, `Values of ${param}`).fill(values);
}

test('a sweep draws a curve or a heat map, a click opens that run, and a long one can be stopped', async ({
  page,
  edit,
}) => {
  await openBalance(page, edit);
  await vary(page, 'hen.luck', '0,0.5,1');
  await button(page, 'Add a measure').click();
  await choice(page, 'Measure 1').fill('sum(hen, egs)');
  await button(page, 'Run the sweep').click();
  await expect(page.getByRole('alert')).toContainText('Did you mean "eggs"?');
  await choice(page, 'Measure 1').fill('sum(hen, eggs)');
  await button(page, 'Run the sweep').click();
  await expect(page.getByText('30 runs', { exact: true })).toBeVisible();

  const curve = page.getByRole('img', { name: 'sum(hen, eggs) by hen.luck' });
  const topRight = { position: { x: (await curve.boundingBox()).width - 5, y: 5 } };
  await curve.hover(topRight);
  await expect(page.getByText('hen.luck 1, seed 10: 100.')).toBeVisible();
  await curve.click(topRight);
  const banner = page.getByRole('region', { name: 'Recording' });
  await expect(banner).toContainText('the same hash. hen.luck 1, seed 10');
  await expect(field(page, 'Seed')).toHaveValue('10');
  await expect(page.getByRole('timer')).toHaveAttribute('data-tick', '50');

  await page.getByRole('tab', { name: 'Balance' }).click();
  await vary(page, 'hen.clutch', '1..3:1');
  await button(page, 'Run the sweep').click();
  await expect(page.getByText('90 runs', { exact: true })).toBeVisible();
  await button(page, 'hen.luck 1, hen.clutch 3: 300').click();
  await expect(banner).toContainText('the same hash. hen.luck 1, hen.clutch 3');

  await page.getByRole('tab', { name: 'Balance' }).click();
  await field(page, 'Length of a run').fill('900000000');
  await button(page, 'Run the sweep').click();
  await expect(page.getByRole('status', { name: 'Progress' })).toHaveText('0 of 90 runs');
  await button(page, 'Stop').click();
  await expect(button(page, 'Run the sweep')).toBeVisible();
});

test('tuning finds values, and Apply writes them to two files as one step of undo', async ({ page, edit }) => {
  const { packs } = await openBalance(page, edit);
  const changes = watchLines(packs[0]);
  await page.getByRole('tab', { name: 'Tune' }).click();
  const goal = (n) => page.getByRole('group', { name: `Goal ${n}` });
  await goal(1).getByLabel('Measure').fill('sum(hen, eggs) / count(hen)');
  await goal(1).getByLabel('Bound', { exact: true }).fill('20');
  await goal(1).getByLabel('Upper bound').fill('30');
  await button(page, 'Add a goal').click();
  await goal(2).getByLabel('Measure').fill('count(hen) >= 5');
  await goal(2).getByLabel('Relation').selectOption('true in');
  await goal(2).getByLabel('Bound').fill('100');
  await vary(page, 'hen.luck');
  await vary(page, 'world.hens');
  await button(page, 'Search').click();
  await expect(page.getByRole('heading', { name: 'The goal was reached' })).toBeVisible({ timeout: 60_000 });

  await button(page, 'Apply').click();
  await expect(button(page, 'Applied')).toBeDisabled();
  await button(page, 'Take it back').click();
  await expect(button(page, 'Save')).toBeDisabled();
  await button(page, 'Apply').click();
  await save(page);
  // 50 draws give 20 to 30 eggs at a chance of about 0.4 to 0.6.
  expect(changes().filter((line) => line.includes(' + '))).toEqual([
    expect.stringMatching(/hen\.json \+ "params": \{ "luck": 0\.[3-6]\d* \}/),
    expect.stringMatching(/yard\.json \+ "default": [5-9],/),
  ]);
});
