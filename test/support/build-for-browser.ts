import { test } from '@playwright/test';
import { buildEditor } from '../../scripts/build-parts.ts';
import { buildCachedCommand } from './build-command.ts';
import { commandFolder, editorFolder } from './test-build.ts';

test('the command and the editor build', async () => {
  test.setTimeout(300_000);
  await buildEditor(editorFolder);
  await buildCachedCommand(commandFolder);
});
