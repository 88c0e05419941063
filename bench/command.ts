import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackFiles } from '@ethogram/core';
import { root } from './packs.ts';

/** The built `ethogram`, from the root of the project. */
export const COMMAND = join('dist', 'cli', 'main.js');

export const node = (...args: string[]): Buffer =>
  execFileSync(process.execPath, args, { cwd: root, stdio: 'pipe', maxBuffer: 2 ** 28 });

export const buildCommand = (): Buffer => node(join('scripts', 'task.js'), 'build');

/** Gives the path of a bundle that the command can read. */
export function writeBundle(name: string, pack: PackFiles): string {
  const folder = join(root, 'bench', 'dist');
  mkdirSync(folder, { recursive: true });
  const texts = Object.entries(pack.files).map(([path, file]) => [path, Buffer.from(file).toString()]);
  writeFileSync(join(folder, `${name}.json`), JSON.stringify({ ...pack, files: Object.fromEntries(texts) }));
  return join(folder, `${name}.json`);
}
