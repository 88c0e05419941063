import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.ts';
import { repository } from '../../../test/support/test-build.ts';

/** A page that holds a script with all its imports. */
export async function buildPage(script) {
  mkdirSync(join(repository, '.cache'), { recursive: true });
  const root = mkdtempSync(join(repository, '.cache/page-'));
  writeFileSync(join(root, 'main.js'), script);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: sourceAliases },
    build: { write: false, modulePreload: false, rolldownOptions: { input: join(root, 'main.js') } },
  }).finally(() => rmSync(root, { recursive: true }));
  return `<meta charset="utf-8"><script type="module">${output[0].code}</script>`;
}

/** Serves a page for one visit, under a name below `localhost`, and gives its address. */
export async function servePage(html) {
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end(html);
    server.close();
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return `http://game.localhost:${server.address().port}/`;
}
