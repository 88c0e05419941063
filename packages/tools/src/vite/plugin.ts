import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { DevEnvironment, Environment, Plugin, ResolvedConfig } from 'vite';
import { formatDiagnostic, type LoadOptions } from '#core';
import { isManifest } from '#toolkit';
import { checkImported, overlayError, type Verdict } from './check-imported.ts';
import { developmentModule, packModule } from './pack-module.ts';
import { Updates } from './updates.ts';

export interface PluginOptions extends LoadOptions {
  /** Packs that imported ones require but the game does not import, as paths from Vite's root. */
  packs?: readonly string[];
}

const QUERY = '?pack';
// It becomes part of a URL, in which a path's dots and slashes would be resolved.
const moduleId = (name: string): string =>
  `\0ethogram:${encodeURIComponent(name).replace(/[%.]/g, (sign) => (sign === '%' ? '~' : '~2E'))}.js`;

/**
 * Lets a game `import pack from './content/pack.json?pack'`. Errors fail the build and show in the overlay; a valid
 * edit calls the listeners of `pack.onUpdate`, with no page reload. Pages, workers and server code can all import it.
 */
export function ethogram(options: PluginOptions = {}): Plugin {
  let config: ResolvedConfig;
  /** The path of each imported pack, by the id of its module. */
  const imported = new Map<string, string>();
  /** By environment, because a server that restarts overlaps with the one it replaces, and may share this plugin. */
  const updatesOf = new WeakMap<Environment, Updates>();
  const known = (): string[] => [
    ...imported.values(),
    ...(options.packs ?? []).map((path) => resolve(config.root, path)),
  ];
  const nameOf = (path: string): string => relative(config.root, path).replaceAll(sep, '/') || '.';

  async function check(id: string): Promise<Verdict> {
    const path = imported.get(id)!;
    const verdict = await checkImported(path, known(), options);
    for (const warning of verdict.warnings) config.logger.warnOnce(formatDiagnostic(warning));
    return { ...verdict, pack: verdict.pack && { ...verdict.pack, name: nameOf(path) } };
  }

  const importing: Plugin = {
    name: 'ethogram',
    enforce: 'pre',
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
      const updates = updatesOf.get(this.environment);
      const verdict = await (updates ? updates.serve(this.environment as DevEnvironment, id, known()) : check(id));
      const { pack } = verdict;
      if (!updates) for (const file of ['', ...Object.keys(pack?.files ?? {})]) this.addWatchFile(join(path, file));
      if (!pack) return this.error(overlayError(verdict));
      return updates ? developmentModule(pack, updates.emitterKey) : packModule(pack);
    },
  };

  return {
    ...importing,
    // Vite builds each worker apart, with a list of plugins of its own.
    config: () => ({ worker: { plugins: () => [{ ...importing }] } }),
    configResolved(resolved) {
      config = resolved;
    },
    configureServer(server) {
      const updates = new Updates(server, check);
      for (const environment of Object.values(server.environments)) updatesOf.set(environment, updates);
    },
    async buildEnd(error) {
      const updates = updatesOf.get(this.environment);
      if (updates) return updates.close();
      // A pack may have been loaded before the one it requires was seen.
      for (const id of error || imported.size < 2 ? [] : imported.keys()) {
        const verdict = await check(id);
        if (!verdict.pack) this.error(overlayError(verdict));
      }
    },
  };
}
