import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { button, currentState, drag, field, open, save, step } from './editor-page.ts';

const castle = {
  'pack.json': { format: 1, id: 'castle', version: '1.0.0' },
  'behaviors/guard.json': {
    id: 'guard',
    params: {
      alarm: {
        type: 'list',
        items: 'vector',
        default: [
          [0, 0],
          [0.5, 0.2],
          [1, 1],
        ],
      },
      route: {
        type: 'list',
        items: 'vector',
        default: [
          [1, 1],
          [8, 1],
        ],
      },
    },
    vars: {
      noise: { initial: 0.25, min: 0, max: 1 },
      worry: 0,
      trusted: { type: 'list', items: 'thief', capacity: 2 },
      bag: { initial: { rice: 1 }, capacity: 16 },
      known: { type: 'memory', of: 'thief', capacity: 3, vars: { at: { type: 'vector' }, suspicion: 0 } },
    },
    senses: { seen: { of: 'thief' } },
    tick: [
      'worry = curve(noise, alarm)',
      'bag.posts = count(route)',
      {
        each: 'seen',
        actions: ['add(trusted, it)', 'remember(known, it).suspicion += 0.5', 'known[it].at = position(it)'],
      },
    ],
    initial: 'watching',
    states: { watching: {} },
  },
  'behaviors/sneak.json': { id: 'sneak' },
  'species/sentry.json': '{ "id": "sentry", "behavior": "guard", "params": { "route": { "$add": [[8, 8]] } } }',
  'species/thief.json': { id: 'thief', behavior: 'sneak' },
  'worlds/yard.json': {
    id: 'yard',
    space: { type: 'plane', size: [10, 10] },
    spawn: [
      { species: 'sentry', at: [1, 1] },
      { species: 'thief', at: [3, 2] },
      { species: 'thief', at: [6, 7] },
    ],
    look: { focus: 'sentry' },
  },
};

test('the inspector shows what a creature holds, and edits a list and a curve', async ({ page, edit }) => {
  const { url, packs } = await edit({ packs: [castle] });
  const rows = (name) => page.getByRole('group', { name: `Contents of ${name}` }).locator('tbody tr');
  await open(page, url, 'paused');
  await step(page);
  await expect(rows('known')).toHaveText([/thief 3\s*0\s*6, 7\s*0.5/, /thief 2\s*0\s*3, 2\s*0.5/]);
  await expect(rows('bag')).toHaveText([/posts\s*3/, /rice\s*1/]);

  const curve = page.getByRole('group', { name: 'Curve alarm' });
  await expect(curve).toContainText('noise 0.25 → 0.1');
  await curve.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await curve.locator('.curve-plot').boundingBox())!;
  // Half of the height is a whole number of pixels, which Firefox's pointer needs.
  await drag(page, [x + width / 2, y + 0.8 * height], [x + width / 2, y + 0.3 * height]);
  await expect(curve).toContainText('noise 0.25 → 0.35');
  await button(page, 'Point 1 of alarm').press('Shift+ArrowUp');
  await expect(curve).toContainText('noise 0.25 → 0.4');
  // The curve shows an edit before the world has it. A save is announced only after that.
  await save(page);
  await step(page);
  await expect(field(page, 'Set worry')).toHaveValue('0.4');

  await button(page, 'Remove route 0').click();
  await expect(page.getByText(/route is now written out/)).toBeVisible();
  await button(page, 'Move route 1 up').click();
  await expect(page.getByText(/^Saved /)).toBeHidden();
  await save(page);
  expect(JSON.parse(readFileSync(join(packs[0], 'species/sentry.json'), 'utf8')).params).toEqual({
    route: [
      [8, 8],
      [8, 1],
    ],
    alarm: [
      [0, 0],
      [0.5, 0.8],
      [1, 1],
    ],
  });

  await rows('trusted').getByRole('button', { name: 'thief 2' }).click();
  await expect(page.getByRole('heading', { name: 'thief 2' })).toBeVisible();
  await expect(currentState(page)).toHaveText('No states');
});
