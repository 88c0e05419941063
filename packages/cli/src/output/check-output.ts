import { accessSync, constants, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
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

/** A path that cannot be reached clashes with nothing: whatever reads or writes it will say what is wrong. */
function clashes(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

/** Throws if `file` is, or would become, a content file of one of `packs`, each named by its folder or its manifest. */
function requireOutsideContent(file: string, packs: readonly string[]): void {
  const owner = packs.find((pack) =>
    clashes(() => isContentOf(isPackFile(basename(pack)) ? dirname(pack) : pack, file)),
  );
  if (owner !== undefined) throw new Error(`it would be read as content of the pack ${owner}.`);
}

/** Throws if JSON files in `folder`, which need not be there yet, would be content of one of `packs`. */
export function requireFolderOutsideContent(folder: string, packs: readonly string[]): void {
  requireOutsideContent(join(folder, 'any.json'), packs);
}

/**
 * Refuses an output before any work is done, if it cannot be written, would be content of one of the call's `packs`,
 * or is one of them or of its `others` files.
 * To `replace` a file takes a folder that can be written, and to `append` to one does not.
 */
export function checkOutput(
  file: string,
  packs: readonly string[],
  others: readonly (string | undefined)[],
  use: 'replace' | 'append' = 'replace',
): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /(^|[\\/])$/.test(file)) throw new Error('it is a folder.');
    if (stats?.isSocket()) throw new Error('it is a socket, which cannot be opened as a file.');
    if (stats && !stats.isFile()) return accessSync(file, constants.W_OK);
    requireOutsideContent(file, packs);
    const isSame = (other: string) => pathInside(realPath(other), realPath(file)) === '';
    if ([...packs, ...others].some((other) => other !== undefined && clashes(() => isSame(other))))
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
export function checkOutputFolder(folder: string, packs: readonly string[]): void {
  blaming(`Cannot write ${folder}`, () => {
    requireFolderOutsideContent(folder, packs);
    requireWritableFolder(folder);
  });
}
