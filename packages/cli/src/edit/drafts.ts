// Keeps what the editor has not saved. A browser could, but only for one port.
// Each pack has a folder and each record a file, so that two servers on one project do not write over each other.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { writeOutput } from '../output/write-file.ts';
import { reasonOf } from '../shared/failure.ts';
import { note } from '../shared/terminal.ts';
import { versionOf } from './encoding.ts';
import type { OpenPack } from './open-pack.ts';
import type { KeptRecord } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Project } from './project.ts';
import { listOf } from './saving.ts';

const MOST_MB = 256;
const MOST_RECORDS = 10_000;

export const draftsFolder = (): string =>
  process.env.ETHOGRAM_DRAFTS || join(envPaths('ethogram', { suffix: '' }).data, 'drafts');
const folderOf = ({ served }: OpenPack): string => join(draftsFolder(), served.key);

const filesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));

export function readDrafts(packs: readonly OpenPack[]): KeptRecord[] {
  return packs
    .map(folderOf)
    .flatMap(filesIn)
    .flatMap((file) => {
      try {
        const { key, value } = JSON.parse(readFileSync(file, 'utf8')) as KeptRecord;
        if (typeof key !== 'string' || !value) throw new Error('it is not a draft.');
        return [{ key, value }];
      } catch (error) {
        note(`Passing over ${file}: ${reasonOf(error)}`);
        return [];
      }
    });
}

/** A full store refuses what is new, since nothing in it may be thrown away. */
function requireRoom(folders: string[], added: Map<string, string>, removed: string[]): void {
  const sizes = new Map(folders.flatMap(filesIn).map((file) => [file, statSync(file).size]));
  for (const file of removed) sizes.delete(file);
  for (const [file, text] of added) sizes.set(file, Buffer.byteLength(text));
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (bytes > MOST_MB * 2 ** 20 || sizes.size > MOST_RECORDS)
    throw new Refusal(413, `A project may keep ${MOST_RECORDS} drafts, or ${MOST_MB} MB, in ${draftsFolder()}.`);
}

/** Writes each record whole. Deletions come last, so that one which is moving to another key is never lost. */
export function writeDrafts({ packs, limits }: Project, list: unknown): void {
  const records = listOf<KeptRecord>(list, limits, 'records', {
    key: (key) => typeof key === 'string',
    value: (value) => value !== undefined,
    pack: (pack) => pack === undefined || typeof pack === 'string',
  });
  const folders = packs.map(folderOf);
  const added = new Map<string, string>();
  const removed: string[] = [];
  for (const { key, value, pack } of records) {
    const files = folders.map((folder) => join(folder, `${versionOf(key)}.json`));
    const home =
      files[
        Math.max(
          0,
          packs.findIndex(({ served }) => served.key === pack),
        )
      ]!;
    if (value !== null) added.set(home, JSON.stringify({ key, value }));
    removed.push(...files.filter((file) => !added.has(file)));
  }
  if (added.size > 0) requireRoom(folders, added, removed);
  for (const [file, text] of added) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeOutput(file, text);
  }
  for (const file of removed) rmSync(file, { force: true });
}
