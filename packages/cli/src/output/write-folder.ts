import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPackFile } from '@ethogram/tools/authoring';
import { realPath } from '../shared/paths.ts';
import { stagingPath } from './staged-file.ts';

type Move = readonly [from: string, to: string];

/** `path` if it is there, or else the nearest thing above it that is. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** The fewest renames that put all of `from` at `to` and overwrite nothing, with a pack's manifest last. */
function planMoves(from: string, to: string): Move[] {
  if (!lstatSync(to, { throwIfNoEntry: false })) return [[from, to]];
  if (!statSync(from).isDirectory() || !statSync(to).isDirectory()) throw new Error(`${to} is in the way.`);
  return readdirSync(from)
    .sort((a, b) => Number(isPackFile(a)) - Number(isPackFile(b)))
    .flatMap((name) => planMoves(join(from, name), join(to, name)));
}

function moveAll(moves: readonly Move[]): void {
  const arrived: string[] = [];
  try {
    for (const [from, to] of moves) {
      renameSync(from, to);
      arrived.push(to);
    }
  } catch (error) {
    for (const path of arrived) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

/**
 * Writes the files of a new pack, all or none, and overwrites nothing. A new folder appears in one step. One that is
 * already there may be someone's working directory, so it is not replaced: the finished files are moved into it, and
 * it becomes a pack only with the last of them, the manifest.
 */
export function writePackFolder(folder: string, files: Iterable<readonly [string, string | Uint8Array]>): void {
  const target = realPath(folder);
  const staging = stagingPath(nearestExisting(target));
  mkdirSync(staging);
  try {
    for (const [path, data] of files) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      writeFileSync(join(staging, path), data, { flush: true });
    }
    if (!existsSync(target)) mkdirSync(dirname(target), { recursive: true });
    moveAll(planMoves(staging, target));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
