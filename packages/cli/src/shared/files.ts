import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { decodeText, isPackFile } from '@ethogram/core/authoring';
import writeFileAtomic from 'write-file-atomic';
import { Failure, reasonOf, WrongCall } from './failure.ts';

/** The text of a file named on the command line, however it is encoded. */
export function readInput(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new WrongCall(`Cannot read ${file}: ${reasonOf(error)}`);
  }
}

function identity(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return resolve(file);
  }
}

/** Whether `file` is `other`, or one of the content files of the pack folder `other`. */
function clashes(file: string, other: string): boolean {
  const inside = relative(identity(other), identity(file)).replaceAll(sep, '/');
  return inside === '' || (!inside.startsWith('../') && isPackFile(inside) && existsSync(file));
}

/** Refuses an output before any work is done, if it cannot be written or is one of the call's `others` files or packs. */
export function checkOutput(file: string, others: readonly (string | undefined)[] = []): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /(^|[\\/])$/.test(file)) throw new Error('it is a folder.');
    accessSync(stats ? file : dirname(file), constants.W_OK);
    if (stats && !stats.isFile()) return;
    if (others.some((other) => other !== undefined && clashes(file, other)))
      throw new Error('this call also uses it for something else.');
  } catch (error) {
    throw new WrongCall(`Cannot write ${file}: ${reasonOf(error)}`);
  }
}

/** Replaces a file whole or not at all. A pipe or a device is written to, not replaced. */
export function writeOutput(file: string, data: string | Uint8Array): void {
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, data);
    else writeFileAtomic.sync(file, Buffer.from(data));
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${reasonOf(error)}`);
  }
}
