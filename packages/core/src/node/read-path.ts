import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ContentError, fileError } from '../base/diagnostics/format.ts';
import { nearest } from '../base/diagnostics/suggest.ts';
import { defaultLimits, type Limits } from '../base/limits.ts';
import type { PackFiles } from '../packs/source/pack-files.ts';
import { packBudget, packTooLarge } from '../packs/source/budget.ts';
import { FOLDERS, isClutter, isManifest, isPackFile } from '../packs/source/pack-paths.ts';
import { unpack } from '../packs/source/read-pack.ts';
import { nameOfUrl } from '../packs/source/url-name.ts';

function readFolder(name: string, limits: Limits): PackFiles {
  const root = realpathSync(name);
  if (!readdirSync(root).some(isManifest))
    throw fileError('no-pack', `${name} is not a pack: it has no pack.json.`, 'pack.json');
  const files: PackFiles['files'] = {};
  const spend = packBudget(limits);
  const visited = new Set([root]);
  const walk = (folder: string, prefix: string): void => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = prefix + entry.name;
      // At the top, only what is or is meant to be ours: a pack may share its folder with a whole game.
      if (isClutter(entry.name) || !(prefix || isManifest(path) || nearest(path, FOLDERS.keys()))) continue;
      let real = join(folder, entry.name);
      const stats = statSync(real, { throwIfNoEntry: isPackFile(path) });
      if (!stats || !(stats.isDirectory() || isPackFile(path))) continue;
      if (entry.isSymbolicLink()) real = realpathSync(real);
      if (real !== root && !real.startsWith(root + sep))
        throw fileError('unsafe-path', 'This link leads outside the pack. Copy what it points to into the pack.', path);
      if (stats.isDirectory()) {
        if (visited.has(real)) continue;
        visited.add(real);
        walk(real, `${path}/`);
      } else if (stats.isFile()) {
        const excess = spend(stats.size);
        if (excess) throw fileError('limit', excess, path);
        files[path] = readFileSync(real);
      }
    }
  };
  walk(root, '');
  return { name, files };
}

/**
 * Reads a pack from a folder (or its pack.json), a zip or a bundle. Links that lead out of a folder are refused.
 * @throws ContentError if it cannot be read, or passes a limit.
 */
export async function readPackPath(path: string | URL, options: { limits?: Partial<Limits> } = {}): Promise<PackFiles> {
  const limits = { ...defaultLimits, ...options.limits };
  const name = typeof path === 'string' ? path : fileURLToPath(path);
  try {
    const stats = statSync(name);
    if (stats.isDirectory()) return readFolder(name, limits);
    if (!stats.isFile()) throw fileError('no-pack', `${name} is not a folder, a zip or a bundle.`, name);
    if (stats.size > limits.packBytes) throw fileError('limit', packTooLarge(limits), name);
    try {
      return await unpack(readFileSync(name), name, limits);
    } catch (error) {
      if (isManifest(basename(name))) return readFolder(dirname(name), limits);
      throw error;
    }
  } catch (error) {
    const { code, path: where = name } = error as NodeJS.ErrnoException;
    if (error instanceof ContentError || !code) throw error;
    if (/^[a-z][a-z\d+.-]+:\/\//i.test(name)) {
      const url = nameOfUrl(name);
      throw fileError('unreadable', `${url} is a URL, not the path of a folder, a zip or a bundle.`, url);
    }
    const why =
      code === 'ENOENT' ? 'does not exist' : code === 'EACCES' ? 'may not be read' : `cannot be read (${code})`;
    throw fileError('unreadable', `${where} ${why}.`, name);
  }
}
