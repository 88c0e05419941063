import type { Diagnostic } from '@ethogram/core';
import { parse } from 'jsonc-parser';
import { create } from 'zustand';
import type { Backend, FileRef, Project, StoredFile } from './backend.ts';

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

/** One step of undo. A text is null where the file is not there. */
export interface Transaction {
  label: string;
  changes: (FileRef & { before: string | null; after: string | null })[];
  merge?: string;
  time: number;
}

export interface Workspace {
  opened: boolean;
  backend?: Backend;
  words: Project['words'];
  canCreatePacks: boolean;
  packs: readonly Pack[];
  past: readonly Transaction[];
  future: readonly Transaction[];
  /** Files that changed on disk while they were edited here, as the disk has them. */
  conflicts: readonly StoredFile[];
  saving: boolean;
  saveError?: string;
  /** Of the last check. */
  diagnostics: readonly Diagnostic[];
  /** Whether the texts have changed since. */
  checking: boolean;
  /** The packs as they were when they last passed: what runs, and what the locations in its descriptions refer to. */
  good: readonly Pack[];
}

export const useWorkspace = create<Workspace>(() => ({
  opened: false,
  words: [],
  canCreatePacks: false,
  packs: [],
  past: [],
  future: [],
  conflicts: [],
  saving: false,
  diagnostics: [],
  checking: true,
  good: [],
}));

export const isSameFile = (a: FileRef, b: FileRef): boolean => a.pack === b.pack && a.path === b.path;

export function textOf({ pack, path }: FileRef, packs = useWorkspace.getState().packs): string | undefined {
  return packs.find(({ key }) => key === pack)?.files[path];
}

/** The id in its manifest, or its name if that cannot be read. */
export function packId({ name, files }: Pack): string {
  const manifest = Object.keys(files).find((path) => /^pack\.jsonc?$/i.test(path));
  const id = manifest && (parse(files[manifest]!) as { id?: unknown } | undefined)?.id;
  return typeof id === 'string' ? id : name;
}

/** The file that a diagnostic or another of core's locations, which name a pack by its id, points into. */
export function fileAt(location: { pack: string; file: string }): FileRef | undefined {
  const packs = useWorkspace.getState().packs.filter(({ enabled }) => enabled);
  const pack = packs.find((it) => packId(it) === location.pack) ?? packs.find((it) => it.name === location.pack);
  return pack && { pack: pack.key, path: location.file };
}

/** Changed, added and deleted files. */
export function dirtyFiles(packs = useWorkspace.getState().packs): FileRef[] {
  return packs.flatMap(({ key, files, saved }) =>
    Object.keys({ ...saved, ...files })
      .filter((path) => files[path] !== saved[path]?.text)
      .map((path) => ({ pack: key, path })),
  );
}

export function updatePack(key: string, change: (pack: Pack) => Partial<Pack>): void {
  useWorkspace.setState(({ packs }) => ({
    packs: packs.map((pack) => (pack.key === key ? { ...pack, ...change(pack) } : pack)),
  }));
}

/** Adds a pack, or replaces the one with its key. */
export function putPack(added: Pack): void {
  useWorkspace.setState(({ packs }) => ({
    packs: packs.some(({ key }) => key === added.key)
      ? packs.map((pack) => (pack.key === added.key ? added : pack))
      : [...packs, added],
  }));
}

/** Its steps of undo go with it. */
export function removePack(key: string): void {
  const others = (list: readonly Transaction[]) =>
    list
      .map((step) => ({ ...step, changes: step.changes.filter(({ pack }) => pack !== key) }))
      .filter(({ changes }) => changes.length > 0);
  useWorkspace.setState(({ packs, past, future, conflicts }) => ({
    packs: packs.filter((pack) => pack.key !== key),
    past: others(past),
    future: others(future),
    conflicts: conflicts.filter(({ pack }) => pack !== key),
  }));
}
