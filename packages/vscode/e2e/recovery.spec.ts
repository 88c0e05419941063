import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { repository } from '../../../test/support/test-build.ts';
import { game } from './game.ts';
import { test } from './workbench.ts';

const built = pathToFileURL(join(repository, '.cache/vsix/dist/ethogram/dist/cli/main.js'));

test.use({
  files: {
    ...game,
    '.vscode/settings.json': { 'ethogram.installation': 'engine' },
    'engine/package.json': { type: 'module', bin: { ethogram: 'main.js' } },
  },
});

test('a server that did not start is tried again, and its failure is shown once', async ({ code, page }) => {
  await expect(code.notifications).toContainText('is not built');
  await code.run('Notifications: Clear All Notifications');
  await code.open('night/pack.json', 'JSON');

  code.write({ 'engine/main.js': `await import('${built.href}');` });
  await code.open('farm/pack.json');
  await code.run('Notifications: Show Notifications');
  await expect(page.locator('.notifications-center')).toContainText(/no new notifications/i);
});
