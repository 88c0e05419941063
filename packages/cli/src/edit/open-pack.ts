import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { decodeText } from '@ethogram/tools/authoring';
import { readPackPath } from '@ethogram/core/node';
import { reasonOf } from '../shared/failure.ts';
import { versionOf } from './encoding.ts';
import type { DiskChange, PackFile, ServedPack } from './protocol.ts';

/** A folder with nothing in it yet, in which the editor can start a pack. */
export const isBlank = (path: string): boolean =>
  statSync(path).isDirectory() && readdirSync(path).every((name) => name.startsWith('.'));

/** A pack given to the editor, and what was last seen of it. */
export class OpenPack {
  /** With links resolved. */
  readonly path: string;
  served: ServedPack;

  constructor(path: string) {
    this.path = realpathSync(path);
    const writable = statSync(this.path).isDirectory();
    // From the path, so that edits a browser keeps for one project are never offered to another on the same port.
    this.served = { key: versionOf(this.path).slice(0, 12), name: basename(resolve(path)), writable, files: [] };
  }

  /** Reads it again, and says what changed. */
  async refresh(): Promise<DiskChange[]> {
    const read = await this.read().then(
      (files) => ({ files, error: undefined }),
      (error: unknown) => ({ files: [], error: reasonOf(error) }),
    );
    const before = this.served;
    this.served = { ...before, ...read };
    if (before.error !== read.error) return [{ type: 'project' }];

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
    const { files } = await readPackPath(this.path);
    return Object.entries(files)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, data]) => ({ path, text: decodeText(data), version: versionOf(data) }));
  }
}
