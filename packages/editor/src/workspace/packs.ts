import type { PackFiles } from '@ethogram/core';
import { parse } from 'jsonc-parser';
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
  error?: string;
}

export const isSameFile = (a: FileRef, b: FileRef): boolean => a.pack === b.pack && a.path === b.path;

/** The id in its manifest, or its name if that cannot be read. */
export function packId({ name, files }: Pack): string {
  const manifest = Object.keys(files).find((path) => /^pack\.jsonc?$/i.test(path));
  const id = manifest && (parse(files[manifest]!) as { id?: unknown } | undefined)?.id;
  return typeof id === 'string' ? id : name;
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
