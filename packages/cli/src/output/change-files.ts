import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { StagedFile } from './staged-file.ts';
import { WriteFailure } from './write-file.ts';

interface Change {
  /** What messages call the file. */
  path: string;
  file: string;
  /** Without them, the file is deleted. */
  bytes: Uint8Array | undefined;
}

/** Adds the folders that it makes to `made`, the innermost first. */
function makeFolder(folder: string, made: string[]): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder), made);
  mkdirSync(folder);
  made.unshift(folder);
}

function forEach<T extends Change>(changes: readonly T[], act: (change: T) => void): void {
  for (const change of changes) {
    try {
      act(change);
    } catch (error) {
      throw new WriteFailure(change.path, error);
    }
  }
}

/**
 * Changes files that belong together. All are written out before the first is replaced, so a full disk or a read-only
 * folder changes none of them. `applied` hears of each change as it takes effect.
 */
export function changeFiles<T extends Change>(changes: readonly T[], applied: (change: T) => void): void {
  const writes = changes.filter(({ bytes }) => bytes);
  const deletions = changes.filter(({ bytes }) => !bytes);
  const staged = new Map<T, StagedFile>();
  const newFolders: string[] = [];
  try {
    forEach(writes, (change) => {
      makeFolder(dirname(change.file), newFolders);
      const file = new StagedFile(change.file);
      staged.set(change, file);
      file.write(change.bytes!);
      file.finish();
    });
    // Deletions come last, so that a rename that fails halfway loses nothing.
    forEach([...writes, ...deletions], (change) => {
      if (change.bytes) staged.get(change)!.commit();
      else rmSync(change.file);
      applied(change);
    });
  } catch (error) {
    for (const file of staged.values()) file.discard();
    for (const folder of newFolders) if (readdirSync(folder).length === 0) rmdirSync(folder);
    throw error;
  }
}
