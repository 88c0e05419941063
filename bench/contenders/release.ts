import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '@ethogram/core';
import { root } from '../packs.ts';

export const RELEASE = '05f2199';

/** The core of the first release. It is taken from git and built once, outside the project. */
export async function releasedCore(): Promise<typeof Core> {
  const folder = join(tmpdir(), `ethogram-${RELEASE}`);
  const entry = join(folder, 'packages', 'core', 'dist', 'index.js');
  if (!existsSync(entry)) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', RELEASE], { cwd: root, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync(process.execPath, [join('scripts', 'task.js'), 'build'], { cwd: folder, stdio: 'pipe' });
  }
  return (await import(pathToFileURL(entry).href)) as typeof Core;
}
