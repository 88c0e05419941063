import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { FSWatcher } from 'vite';
import { FOLDERS, isClutter, isManifest, nearest } from '#toolkit';

/** An editor's save is often several events. */
const SETTLE_MS = 40;
const POLL_MS = 500;
/** Very large packs are polled less often, to keep within this share of the server's time. */
const MOST_TIME_SHARE = 0.02;

/** A text that changes whenever one of the pack's files does. Nothing is read but folders. */
function stampOf(root: string): string {
  const lines: string[] = [];
  const visited = new Set<string>();
  const visit = (path: string, counts: (name: string) => unknown): void => {
    try {
      const stats = statSync(path, { bigint: true });
      const identity = `${stats.dev}:${stats.ino}`;
      if (!stats.isDirectory()) lines.push(`${path} ${identity} ${stats.size} ${stats.ctimeNs}`);
      else if (!visited.has(identity)) {
        visited.add(identity);
        for (const name of readdirSync(path)) if (counts(name)) visit(join(path, name), (each) => !isClutter(each));
      }
    } catch (error) {
      lines.push(`${path} ${(error as NodeJS.ErrnoException).code}`);
    }
  };
  // A pack may share its folder with a whole game.
  visit(root, (name) => !isClutter(name) && (isManifest(name) || nearest(name, FOLDERS.keys())));
  return lines.join('\n');
}

/**
 * Calls back once packs have changed and settled. Vite's watcher goes deaf to a folder that is replaced, as a switch
 * of branch does. So the packs are polled, and its events only bring the next look forward.
 */
export class PackWatcher {
  private readonly watcher: FSWatcher;
  private readonly changed: () => void;
  private readonly stamps = new Map<string, string>();
  private settling = false;
  private closed = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(watcher: FSWatcher, changed: () => void) {
    this.watcher = watcher;
    this.changed = changed;
    watcher.on('all', (_, file) => {
      if ([...this.stamps.keys()].some((path) => join(file, sep).startsWith(path + sep))) this.lookIn(0);
    });
    this.lookIn(POLL_MS);
  }

  /** Call it before reading the pack, so that no change falls between the two. */
  add(path: string): void {
    if (this.stamps.has(path)) return;
    this.stamps.set(path, stampOf(path));
    this.watcher.add(path);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private lookIn(delay: number): void {
    if (this.closed || (this.settling && delay < SETTLE_MS)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.look(), delay).unref();
  }

  private look(): void {
    const began = performance.now();
    const wasSettling = this.settling;
    this.settling = false;
    for (const [path, old] of this.stamps) {
      const stamp = stampOf(path);
      this.stamps.set(path, stamp);
      this.settling ||= stamp !== old;
    }
    this.lookIn(this.settling ? SETTLE_MS : Math.max(POLL_MS, (performance.now() - began) / MOST_TIME_SHARE));
    if (wasSettling && !this.settling) this.changed();
  }
}
