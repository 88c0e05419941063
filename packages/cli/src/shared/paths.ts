import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import path, { basename, dirname, isAbsolute, join, posix, resolve, sep } from 'node:path';
import { isContentFile } from '@ethogram/tools/authoring';

/**
 * The way from `folder` down to `file`, with forward slashes, or undefined if `file` is not inside it.
 * @param platform Whose rules paths follow, if not this system's.
 */
export function pathInside(folder: string, file: string, platform = path): string | undefined {
  const way = platform.relative(folder, file);
  const parts = way.split(platform.sep);
  // On Windows no relative path leads to another drive or share, so `relative` gives an absolute one.
  return parts[0] === '..' || platform.isAbsolute(way) ? undefined : parts.join('/');
}

/** Where a write to `file` lands: links are followed, even to something that is not there yet. */
export function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  if (dirname(file) === file) return resolve(file);
  const folder = realPath(dirname(file));
  const entry = join(folder, basename(file));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const target = readlinkSync(entry);
  // `resolve` would cancel a `..` in the target against a link before it.
  return realPath(isAbsolute(target) ? target : folder + sep + target);
}

/**
 * Whether `file`, if it were there, would be read as the manifest or as content of the pack in `folder`. That goes for
 * a folder whose name is nearly a content folder's too, since a file in it is an error.
 */
export function isContentOf(folder: string, file: string): boolean {
  // A content folder may be a link to another place in the pack.
  const tops = readdirSync(folder).filter((name) => isContentFile(`${name}/any.json`));
  return ['', ...tops].some((top) => {
    const inside = pathInside(realPath(join(folder, top)), realPath(file));
    return inside !== undefined && isContentFile(posix.join(top, inside));
  });
}
