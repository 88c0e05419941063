import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Plugin, ResolvedConfig, ViteDevServer } from 'vite';
import type { LoadOptions } from '../api/content.ts';
import { ContentError, formatDiagnostic } from '../diagnostics/format.ts';
import { isManifest, isPackFile } from '../source/pack-paths.ts';
import { checkImported, type Verdict } from './check-imported.ts';
import { packModule, UPDATE_EVENT } from './pack-module.ts';

export interface PluginOptions extends LoadOptions {
  /** Packs that imported ones require but the game does not import, as paths from Vite's root. */
  packs?: readonly string[];
}

const QUERY = '?pack';
// It becomes part of a URL, in which a path's dots and slashes would be resolved.
const moduleId = (name: string): string =>
  `\0ethogram:${encodeURIComponent(name).replace(/[%.]/g, (sign) => (sign === '%' ? '~' : '~2E'))}.js`;
/** An editor's save is often several events. */
const SETTLE_MS = 40;

const overlayError = ({ errors, loc }: Verdict) => ({ message: new ContentError(errors).message, stack: '', loc });

/**
 * Lets a game `import pack from './content/pack.json?pack'`. Errors fail the build and show in the overlay; a valid
 * edit calls the listeners of `pack.onUpdate`, with no page reload.
 */
export function ethogram(options: PluginOptions = {}): Plugin {
  let config: ResolvedConfig;
  const imported = new Map<string, string>();
  /** What the page was last sent of each pack; `undefined` if it got an error in place of the module. */
  const served = new Map<string, string | undefined>();
  const known = (): string[] => [
    ...imported.values(),
    ...(options.packs ?? []).map((path) => resolve(config.root, path)),
  ];
  const nameOf = (path: string): string => relative(config.root, path).replaceAll(sep, '/') || '.';

  async function check(path: string): Promise<Verdict> {
    const verdict = await checkImported(path, known(), options);
    for (const warning of verdict.warnings) config.logger.warnOnce(formatDiagnostic(warning));
    return verdict;
  }

  async function refresh(server: ViteDevServer): Promise<void> {
    const verdicts = await Promise.all(Array.from(served.keys(), async (path) => [path, await check(path)] as const));
    for (const { moduleGraph } of Object.values(server.environments)) {
      for (const id of imported.keys()) {
        const module = moduleGraph.getModuleById(id);
        if (module) moduleGraph.invalidateModule(module);
      }
    }
    const failed = verdicts.find(([, { pack }]) => !pack)?.[1];
    if (failed) {
      const err = { ...overlayError(failed), plugin: 'ethogram' };
      config.logger.error(err.message);
      // With no page open, Vite would keep the error and show it later, when it may be mended.
      if (server.ws.clients.size) server.ws.send({ type: 'error', err });
      return;
    }
    for (const [path, { pack }] of verdicts) {
      const [old, now] = [served.get(path), JSON.stringify(pack!.files)];
      served.set(path, now);
      if (old === undefined) server.ws.send({ type: 'full-reload' });
      else server.ws.send(UPDATE_EVENT, { name: nameOf(path), files: old === now ? undefined : pack!.files });
    }
  }

  let devServer: ViteDevServer | undefined;
  return {
    name: 'ethogram',
    enforce: 'pre',
    configResolved(resolved) {
      config = resolved;
    },
    configureServer(server) {
      devServer = server;
      let timer: NodeJS.Timeout | undefined;
      let queue = Promise.resolve();
      server.watcher.on('all', (_, changed) => {
        const file = resolve(changed);
        const holds = (path: string): boolean =>
          file === path || (file.startsWith(path + sep) && isPackFile(relative(path, file).replaceAll(sep, '/')));
        if (!known().some(holds)) return;
        clearTimeout(timer);
        timer = setTimeout(() => {
          queue = queue.then(() => refresh(server)).catch((error: unknown) => config.logger.error(String(error)));
        }, SETTLE_MS).unref();
      });
    },
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return undefined;
      const written = source.slice(0, -QUERY.length);
      const beside = resolve(importer ? dirname(importer) : config.root, written);
      const target = existsSync(beside) ? beside : resolve((await this.resolve(written, importer))?.id ?? beside);
      const path = isManifest(basename(target)) ? dirname(target) : target;
      imported.set(moduleId(nameOf(path)), path);
      return moduleId(nameOf(path));
    },
    async load(id) {
      const path = imported.get(id);
      if (!path) return undefined;
      const verdict = await check(path);
      served.set(path, verdict.pack && JSON.stringify(verdict.pack.files));
      if (devServer) devServer.watcher.add(known());
      else for (const file of ['', ...Object.keys(verdict.pack?.files ?? {})]) this.addWatchFile(join(path, file));
      return verdict.pack ? packModule({ ...verdict.pack, name: nameOf(path) }) : this.error(overlayError(verdict));
    },
    async buildEnd(error) {
      // A pack may have been loaded before the one it requires was seen.
      for (const path of devServer || error || imported.size < 2 ? [] : imported.values()) {
        const verdict = await check(path);
        if (!verdict.pack) this.error(overlayError(verdict));
      }
    },
  };
}
