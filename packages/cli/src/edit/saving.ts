import { accessSync, constants, lstatSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Limits } from '@ethogram/core';
import { decodeText, isPackFile, kindOfPath } from '@ethogram/tools/authoring';
import { changeFiles } from '../output/change-files.ts';
import { writePackFolder } from '../output/write-folder.ts';
import { reasonOf } from '../shared/failure.ts';
import { encodeLike, versionOf } from './encoding.ts';
import { isEmptyTree } from './open-pack.ts';
import type { Project } from './project.ts';
import type { FileChange, FileState } from './protocol.ts';
import { Refusal } from './refusal.ts';

const isText = (value: unknown) => typeof value === 'string';
const isTextOrNull = (value: unknown) => value === null || isText(value);

export function listOf<T>(
  list: unknown,
  { packFiles }: Limits,
  name: string,
  shape: Record<keyof T, (value: unknown) => boolean>,
): T[] {
  const tests = Object.entries<(value: unknown) => boolean>(shape);
  const fits = (item: Record<string, unknown> | null) => tests.every(([key, test]) => test(item?.[key]));
  if (!Array.isArray(list) || !list.every(fits))
    throw new Refusal(400, `"${name}" must be a list of { ${Object.keys(shape).join(', ')} }.`);
  if (list.length > packFiles) throw new Refusal(413, 'There are too many files (the limit "packFiles").');
  return list as T[];
}

/** Only what the loader would read may be written: a pack can share its folder with a whole game. */
function checkPath(path: string, listed = false): void {
  const plain = path.split('/').every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part));
  const content = path.includes('/') ? listed || kindOfPath(path) !== undefined : isPackFile(path);
  if (!plain || !content) throw new Refusal(403, `"${path}" is not a place for a pack's file.`);
}

function checkSize(path: string, bytes: number, { fileBytes }: Limits): void {
  if (bytes > fileBytes) throw new Refusal(413, `${path} is too large (the limit "fileBytes").`);
}

/** The bytes now at a path under `root`, reached through no link. */
function readInside(root: string, path: string, limits: Limits): Buffer | undefined {
  let at = root;
  for (const part of ['', ...path.split('/')]) {
    const stats = lstatSync((at = join(at, part)), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isDirectory() && !stats.isFile())
      throw new Refusal(403, `${path} is or lies behind a link or a special file, so the editor does not write it.`);
    checkSize(path, stats.size, limits);
  }
  // Replacing or deleting a file would get round its being read-only.
  accessSync(at, constants.W_OK);
  return readFileSync(at);
}

function plan({ packs, limits }: Project, { pack: key, path, text, base }: FileChange) {
  const pack = packs.find(({ served }) => served.key === key);
  if (!pack) throw new Refusal(404, 'That pack is not open. The editor may have been restarted on other packs.');
  if (!pack.served.writable)
    throw new Refusal(403, `${pack.served.name} is a zip or a bundle, which is read-only. Save your edits as a mod.`);
  checkPath(
    path,
    pack.served.files.some((file) => file.path === path),
  );
  let old: Buffer | undefined;
  try {
    old = readInside(pack.path, path, limits);
    if (old && text === null) accessSync(dirname(join(pack.path, path)), constants.W_OK);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(500, `Cannot write ${path}: ${reasonOf(error)}`);
  }
  const bytes = text === null ? undefined : encodeLike(old, text);
  checkSize(path, bytes?.length ?? 0, limits);
  const version = old ? versionOf(old) : null;
  const unchanged = old && bytes ? old.equals(bytes) : old === bytes;
  const stale = version !== base && !unchanged;
  const conflict: FileState | undefined = stale
    ? { pack: key, path, text: old ? decodeText(old) : null, version }
    : undefined;
  return { path, file: join(pack.path, path), bytes, unchanged, conflict };
}

/**
 * Applies changes if no file differs from the version its change was based on, and gives the new versions.
 * It is synchronous, so that no other request comes between the test and the write.
 */
export function saveChanges(project: Project, list: unknown): (string | null)[] {
  const changes = listOf<FileChange>(list, project.limits, 'changes', {
    pack: isText,
    path: isText,
    text: isTextOrNull,
    base: isTextOrNull,
  });
  const plans = changes.map((change) => plan(project, change));
  if (new Set(plans.map(({ file }) => file)).size < plans.length) throw new Refusal(400, 'A file is changed twice.');
  const conflicts = plans.flatMap(({ conflict }) => conflict ?? []);
  if (conflicts.length > 0) {
    const names = conflicts.map(({ path }) => path).join(', ');
    throw new Refusal(409, `${names} changed on disk, so nothing was saved.`, { conflicts });
  }

  const versions = plans.map(({ bytes }) => (bytes ? versionOf(bytes) : null));
  const left = new Set(plans.filter(({ unchanged }) => !unchanged));
  try {
    changeFiles([...left], (change) => left.delete(change));
  } catch (error) {
    const firstLeft = plans.findIndex((change) => left.has(change));
    throw new Refusal(500, reasonOf(error), { versions: versions.slice(0, firstLeft) });
  }
  return versions;
}

/** Makes the folder `id` under `mods`, whole or not at all, and gives its path. */
export function createPack({ options: { mods }, limits }: Project, id: unknown, list: unknown): string {
  if (mods === undefined) throw new Refusal(403, 'To save new mods, start the editor with --mods and a folder.');
  if (typeof id !== 'string' || !/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,99}$/u.test(id))
    throw new Refusal(400, "A mod's id is made of letters, digits, - and _.");
  const files = listOf<{ path: string; text: string }>(list, limits, 'files', { path: isText, text: isText });
  for (const { path, text } of files) {
    checkPath(path);
    checkSize(path, Buffer.byteLength(text), limits);
  }
  if (files.every(({ path }) => path.includes('/'))) throw new Refusal(400, 'A mod needs a pack.json.');
  const folder = join(mods, id);
  const old = lstatSync(folder, { throwIfNoEntry: false });
  // A mod that was undone leaves its empty folders behind.
  if (old && !(old.isDirectory() && isEmptyTree(folder))) throw new Refusal(409, `There is already a mod "${id}".`);
  try {
    if (old) rmSync(folder, { recursive: true });
    writePackFolder(
      folder,
      files.map(({ path, text }) => [path, text]),
    );
    return folder;
  } catch (error) {
    throw new Refusal(500, `Cannot make the mod "${id}": ${reasonOf(error)}`);
  }
}
