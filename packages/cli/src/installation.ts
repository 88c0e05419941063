import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));

/** The `ethogram` package is above this file whether it runs from source, from a build or from node_modules. */
function findPackage(folder: string): { root: string; version: string } {
  const file = join(folder, 'package.json');
  const manifest = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>) : {};
  if (manifest.bin && manifest.version) return { root: folder, version: manifest.version };
  if (dirname(folder) === folder) throw new Error(`No package.json of Ethogram was found above ${here}.`);
  return findPackage(dirname(folder));
}

const found = findPackage(here);
const builtBeside = join(here, '../editor');

export const version = found.version;
export const editorFolder = existsSync(builtBeside) ? builtBeside : join(found.root, 'dist/editor');
export const templateFolder = join(found.root, 'packages/cli/template');
export const schemaFolder = join(found.root, 'packages/core/schemas');
