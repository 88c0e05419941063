import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Limits } from '@ethogram/core';
import { decodeText } from '@ethogram/tools/authoring';
import { readPackPath } from '@ethogram/core/node';
import { reasonOf } from '../shared/failure.ts';
import { versionOf } from './encoding.ts';
import type { DiskChange, PackFile, ServedPack } from './protocol.ts';

/** A folder that holds only folders like itself, and what `counts` passes over. */
export const isEmptyTree = (path: string, counts: (name: string) => boolean = () => true): boolean =>
  readdirSync(path, { withFileTypes: true }).every(
    (entry) => !counts(entry.name) || (entry.isDirectory() && isEmptyTree(join(path, entry.name), counts)),
  );

/** A folder with no file in it, hidden ones aside, in which the editor can start a pack. */
export const isBlank = (path: string): boolean =>
  statSync(path).isDirectory() && isEmptyTree(path, (name) => !name.startsWith('.'));

/** A pack given to the editor, and what was last seen of it. */
export class OpenPack {
  /** With links resolved. */
  readonly path: string;
  served: ServedPack;
  /** A mod from the `--mods` folder is part of the project only while it is there. */
  isGone = false;
  private readonly isMod: boolean;
  private readonly limits: Limits;
  private reading: Promise<unknown> = Promise.resolve();

  constructor(path: string, isMod: boolean, limits: Limits) {
    this.isMod = isMod;
    this.limits = limits;
    this.path = realpathSync(path);
    const writable = statSync(this.path).isDirectory();
    // From the path, so that the drafts of a pack are found again on any port, and never offered to another.
    this.served = { key: versionOf(this.path).slice(0, 12), name: basename(resolve(path)), writable, files: [] };
  }

  /** Reads it again, and says what changed. Reads take turns, so that an older one never has the last word. */
  refresh(): Promise<DiskChange[]> {
    const changes = this.reading.then(() => this.readChanges());
    this.reading = changes;
    return changes;
  }

  private async readChanges(): Promise<DiskChange[]> {
    const read = await this.read().then(
      (files) => ({ files, error: undefined }),
      (error: unknown) => ({ files: [], error: reasonOf(error) }),
    );
    const before = this.served;
    this.served = { ...before, ...read };
    const wasGone = this.isGone;
    this.isGone = this.isMod && read.files.length === 0 && (read.error === undefined || !existsSync(this.path));
    if (before.error !== read.error || wasGone !== this.isGone) return [{ type: 'project' }];

    const pack = before.key;
    const old = new Map(before.files.map(({ path, version }) => [path, version]));
    const changes: DiskChange[] = [];
    for (const file of read.files) {
      if (old.get(file.path) !== file.version) changes.push({ type: 'file', pack, ...file });
      old.delete(file.path);
    }
    for (const path of old.keys()) changes.push({ type: 'file', pack, path, text: null, version: null });
    return before.writable || changes.length === 0 ? changes : [{ type: 'project' }];
  }

  private async read(): Promise<PackFile[]> {
    if (isBlank(this.path)) return [];
    const { files } = await readPackPath(this.path, { limits: this.limits });
    return Object.entries(files)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, data]) => ({ path, text: decodeText(data), version: versionOf(data) }));
  }
}
