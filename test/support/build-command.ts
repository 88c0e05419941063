import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCommand } from '../../scripts/build-parts.ts';
import { plainEnv, startNode } from './processes.ts';

/** Between them they run the code that most calls need. */
const USUAL_CALLS = ['init farm', 'check farm', 'run farm --ticks 5', 'test farm', 'edit farm --port 0 --no-open'];

/** Builds the command into a folder, and fills the caches that code-cache.cjs reads. */
export async function buildCachedCommand(folder: string): Promise<void> {
  await buildCommand(folder, 'standalone');
  for (const name of readdirSync(folder)) if (name.endsWith('.js')) writeFileSync(join(folder, `${name}.cache`), '');

  const cwd = mkdtempSync(join(tmpdir(), 'ethogram-'));
  const env = { ...plainEnv, FILL_CODE_CACHE: '1', ETHOGRAM_DRAFTS: join(cwd, 'drafts') };
  // A call that fails only leaves the caches smaller, and its own tests say what is wrong.
  for (const call of USUAL_CALLS) {
    const { child, output, ended } = startNode([join(folder, 'main.js'), ...call.split(' ')], cwd, env);
    child.stdout.on('data', () => output.stdout.includes('http:') && !child.killed && child.kill());
    await ended;
  }
  rmSync(cwd, { recursive: true, force: true });
}
