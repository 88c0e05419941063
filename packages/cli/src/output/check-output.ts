import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isPackFile } from '@ethogram/tools/authoring';
import { blaming, reasonOf, WrongCall } from '../shared/failure.ts';
import { isContentOf, pathInside, realPath } from '../shared/paths.ts';
import { StagedFile, stagingPath } from './staged-file.ts';
import { streamAt } from './write-file.ts';
import { nearestExisting } from './write-folder.ts';

/** Begins the write and takes it back, since permissions alone do not tell whether it would work. */
function rehearse(file: string): void {
  const staged = new StagedFile(file);
  try {
    staged.write('\n');
  } finally {
    staged.discard();
  }
}

/** Whether `file` is `other`, or one of the files of the pack that `other` names by its folder or its manifest. */
function clashes(file: string, other: string): boolean {
  try {
    if (pathInside(realPath(other), realPath(file)) === '') return true;
    return existsSync(file) && isContentOf(isPackFile(basename(other)) ? dirname(other) : other, file);
  } catch {
    // `other` cannot be reached, which whatever reads or writes it will say.
    return false;
  }
}

/**
 * Refuses an output before any work is done, if it cannot be written or is one of the call's `others` files or packs.
 * To `replace` a file takes a folder that can be written, and to `append` to one does not.
 */
export function checkOutput(
  file: string,
  others: readonly (string | undefined)[],
  use: 'replace' | 'append' = 'replace',
): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /(^|[\\/])$/.test(file)) throw new Error('it is a folder.');
    if (stats?.isSocket()) throw new Error('it is a socket, which cannot be opened as a file.');
    if (stats && !stats.isFile()) return accessSync(file, constants.W_OK);
    if (others.some((other) => other !== undefined && clashes(file, other)))
      throw new Error('this call also uses it for something else.');
    if (stats && use === 'append') accessSync(file, constants.W_OK);
    else if (streamAt(file) === undefined) rehearse(file);
  } catch (error) {
    throw new WrongCall(`Cannot write ${file}: ${reasonOf(error)}`);
  }
}

/** Throws the system's error unless files can be put in `folder`, which need not be there yet. */
export function requireWritableFolder(folder: string): void {
  rehearse(stagingPath(nearestExisting(realPath(folder))));
}

/** Refuses a folder for outputs before any work is done. */
export function checkOutputFolder(folder: string): void {
  blaming(`Cannot write ${folder}`, () => requireWritableFolder(folder));
}
