import { expect } from '@playwright/test';
import { game } from './game.ts';
import { test } from './workbench.ts';

const HARE = 'night/species/hare.json';

test.use({
  files: {
    ...game,
    '.vscode/settings.json': {
      'json.format.keepLines': true,
      'editor.detectIndentation': false,
      'editor.tabSize': 2,
      'ethogram.limits': { states: 2 },
    },
    [HARE]: '{\n// Quick.\n"id":"hare",   "extends":"farm:rabbit",\n}\n',
  },
});

test('Format Document follows the settings for JSON, and keeps comments', async ({ code }) => {
  await code.open(HARE);
  await code.press('ControlOrMeta+Shift+I');
  await expect(code.text).toContainText('"id": "hare"');
  await code.run('File: Save All');
  await expect.poll(() => code.read(HARE)).toBe('{\n  // Quick.\n  "id": "hare", "extends": "farm:rabbit",\n}\n');
});

test("the editor loads packs with the game's limits", async ({ code, page }) => {
  await code.open(HARE);
  const [editor] = await Promise.all([page.context().waitForEvent('page'), code.run('Ethogram: Open in the editor')]);
  await expect(editor.getByRole('region', { name: 'Problems' })).toContainText('More than 2 states');
  await code.screenshot('editor-limits', editor);
});
