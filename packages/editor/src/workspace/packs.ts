import type { PackFiles } from '@ethogram/core';
import { parse } from 'jsonc-parser';
import { plural } from '../kit/format.ts';
import type { FileRef } from './backend.ts';

export interface Pack {
  key: string;
  name: string;
  writable: boolean;
  /** A pack that is switched off is kept, but not loaded. */
  enabled: boolean;
  /** Texts by path, as edited. Everything else that the editor shows is worked out from them. */
  files: Readonly<Record<string, string>>;
  /** What the backend held when it was last heard from. */
  saved: Readonly<Record<string, { text: string; version: string }>>;
  /** It came from the page, not from the backend, so it outlives a fresh read. */
  local?: boolean;
  /** It came with a recording, which is still `open`, or has been `left` while the pack held edits. */
  recorded?: 'open' | 'left';
  /** It is switched off only for as long as a recording's packs are open. */
  setAside?: boolean;
  error?: string;
}

export const isSameFile = (a: FileRef, b: FileRef): boolean => a.pack === b.pack && a.path === b.path;

/** The path of one file, or the number of several. */
export const describeFiles = (files: readonly FileRef[]): string =>
  files.length === 1 ? files[0]!.path : plural(files.length, 'file');

export const isManifest = (path: string): boolean => /^pack\.jsonc?$/i.test(path);

/** Each location that is looked up asks for one, so a keystroke asks about as often as there are files. */
const manifestIds = new WeakMap<Pack['files'], unknown>();

/** The id in its manifest, or its name if that cannot be read. */
export function packId({ name, files }: Pack): string {
  if (!manifestIds.has(files)) {
    const manifest = Object.keys(files).find(isManifest);
    manifestIds.set(files, manifest && (parse(files[manifest]!) as { id?: unknown } | undefined)?.id);
  }
  const id = manifestIds.get(files);
  return typeof id === 'string' ? id : name;
}

/** The pack that one of core's locations means: of those that are switched on, the one with that id or name. */
export function packNamed(packs: readonly Pack[], name: string): Pack | undefined {
  const loaded = packs.filter(({ enabled }) => enabled);
  return loaded.find((pack) => packId(pack) === name) ?? loaded.find((pack) => pack.name === name);
}

/** Changed, added and deleted files. */
export function dirtyFiles(packs: readonly Pack[]): FileRef[] {
  return packs.flatMap(({ key, files, saved }) =>
    Object.keys({ ...saved, ...files })
      .filter((path) => files[path] !== saved[path]?.text)
      .map((path) => ({ pack: key, path })),
  );
}

export const savedTexts = ({ saved }: Pack): Record<string, string> =>
  Object.fromEntries(Object.entries(saved).map(([path, { text }]) => [path, text]));

/** The packs that are switched on, as core takes them. */
export const packFiles = (packs: readonly Pack[]): PackFiles[] =>
  packs
    .filter((pack) => pack.enabled && Object.keys(pack.files).length > 0)
    .map(({ name, files }) => ({ name, files }));
