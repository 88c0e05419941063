import { rmSync } from 'node:fs';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { writeFiles } from '../../../test/support/processes.ts';
import { field, open, save } from './editor-page.ts';

const farm = (share: number) => ({
  'pack.json': { format: 1, id: 'farm', version: '1.0.0' },
  'behaviors/grazer.json': { id: 'grazer', params: { share: 1 }, initial: 'resting', states: { resting: {} } },
  'species/goat.json': { id: 'goat', behavior: 'grazer', params: { share } },
  'worlds/field.json': { id: 'field', step: '1s', spawn: [{ species: 'goat' }] },
});

// A browser allows six HTTP connections to one server, over all its tabs.
test('six tabs can save, and all follow the disk through a switch of branch', async ({ context, edit }) => {
  const { url, packs } = await edit({ packs: [farm(1)] });
  const tabs = await Promise.all(Array.from({ length: 6 }, () => context.newPage()));
  const allShow = (share: string) => Promise.all(tabs.map((tab) => expect(field(tab, 'share')).toHaveValue(share)));
  for (const tab of tabs) await open(tab, url, 'paused');

  await field(tabs[5], 'share').fill('2');
  await field(tabs[5], 'share').press('Enter');
  await save(tabs[5]);
  await allShow('2');

  const noticed = tabs[0].waitForResponse('**/api/project');
  rmSync(packs[0], { recursive: true });
  await noticed;
  writeFiles(packs[0], farm(3));
  await allShow('3');
});
