import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ethogram } from 'ethogram/vite';
import { createServer } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.ts';
import { repository } from '../../../test/support/test-build.ts';
import { words } from '../src/words.ts';

/** Serves a copy of the game, as `vite` would, but on core's source. */
export async function serveGame() {
  const game = join(repository, 'examples/game');
  const cache = join(repository, '.cache');
  mkdirSync(cache, { recursive: true });
  const root = mkdtempSync(join(cache, 'game-'));
  for (const part of ['index.html', 'relies.json', 'src', 'pack'])
    cpSync(join(game, part), join(root, part), { recursive: true });
  symlinkSync(join(game, 'node_modules'), join(root, 'node_modules'), 'junction');
  // An earlier build leaves this at "production", which would turn import.meta.env.DEV off.
  process.env.NODE_ENV = 'development';
  const server = await createServer({
    root,
    configFile: false,
    cacheDir: join(root, '.vite'),
    logLevel: 'silent',
    plugins: [ethogram({ words })],
    resolve: { alias: sourceAliases },
    // Vite bundles an installed package first, in place of serving each of its modules.
    optimizeDeps: { include: ['ethogram', 'ethogram/debug', 'ethogram/inspect'] },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [repository] } },
  });
  await server.listen();
  const stop = async () => {
    await server.close();
    rmSync(root, { recursive: true, force: true });
  };
  return { url: server.resolvedUrls.local[0], root, stop };
}
