import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../../../test/support/editor-fixture.ts';
import { buildPage } from './small-page.ts';

const files = {
  'pack.json': '{ "format": 1, "id": "bare", "version": "1.0.0" }',
  'worlds/empty.json': '{ "id": "empty" }',
};

test('a game opened from a file is told why the editor refuses it', async ({ page, edit }, info) => {
  const { url } = await edit({ packs: [files] });
  const game = `import { createWorld, loadContent } from 'ethogram';
    import { inspect } from 'ethogram/inspect';
    const content = await loadContent(${JSON.stringify({ name: 'bare', files })});
    inspect(createWorld(content, 'empty'), { url: '${url}' });`;
  writeFileSync(info.outputPath('game.html'), await buildPage(game));
  const warning = page.waitForEvent('console', (message) => message.type() === 'warning');
  await page.goto(pathToFileURL(info.outputPath('game.html')).href);
  expect((await warning).text()).toMatch(/refused this game\. Only pages served from localhost/);
});
