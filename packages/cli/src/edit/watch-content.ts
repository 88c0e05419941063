import { existsSync, watchFile } from 'node:fs';
import { relative, sep } from 'node:path';
import { kindOfPath } from '@ethogram/tools/authoring';
import { watch, type FSWatcher } from 'chokidar';
import { reasonOf } from '../shared/failure.ts';
import { note } from '../shared/terminal.ts';

/** Longer than the 50 ms in which chokidar passes over a second change to a file. */
const SETTLE_MS = 80;
const ROOT_POLL_MS = 300;

/**
 * Calls back once a file, or the content in a folder, has changed and settled. Resolves when it is watching.
 *
 * chokidar goes deaf to a folder that is replaced, as a switch of branch does. So each change gets a new watcher, and
 * the callback waits for that one to be ready, which leaves no gap for a change to fall in.
 */
export async function watchContent(root: string, changed: () => void): Promise<void> {
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let started: Promise<void>;
  const problems = new Set<string>();

  function ignored(path: string): boolean {
    const [top, ...rest] = relative(root, path).split(sep);
    return rest.length > 0 ? !kindOfPath(`${top}/x.json`) : /^(\.|node_modules$)/.test(top!);
  }

  function report(error: unknown): void {
    const problem = `Changes to ${root} may be missed: ${reasonOf(error)}`;
    if (!problems.has(problem)) note(problem);
    problems.add(problem);
  }

  function start(): Promise<void> {
    return new Promise((ready) => {
      if (!existsSync(root)) return ready();
      watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false })
        .on('all', restartWhenSettled)
        // The only sign that an empty folder was replaced by another.
        .on('raw', (event) => event === 'rename' && restartWhenSettled())
        .on('error', report)
        .on('ready', ready);
    });
  }

  async function restart(): Promise<void> {
    // Watchers of one path share a handle, so the old one has to let go of it first.
    await watcher?.close();
    await start();
    changed();
  }

  function restartWhenSettled(): void {
    clearTimeout(timer);
    timer = setTimeout(() => (started = started.then(restart).catch(report)), SETTLE_MS);
  }

  // No event tells that the root is back, or that a folder above it was swapped.
  watchFile(root, { interval: ROOT_POLL_MS }, restartWhenSettled);
  started = start();
  await started;
}
