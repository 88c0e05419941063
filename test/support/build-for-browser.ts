import { test } from '@playwright/test';
import { buildCommand, buildEditor } from '../../scripts/build-parts.ts';
import { commandFolder, editorFolder } from './test-build.ts';

test('the command and the editor build', async () => {
  test.setTimeout(300_000);
  await buildCommand(commandFolder, 'standalone');
  await buildEditor(editorFolder);
});
