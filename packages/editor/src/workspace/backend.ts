import type { GameWord, Limits } from '@ethogram/core';

/** A file of the workspace: its pack's `key`, and its path inside the pack. */
export interface FileRef {
  pack: string;
  path: string;
}

/** A file as the backend holds it. Both are null if it is not there. */
export interface StoredFile extends FileRef {
  text: string | null;
  version: string | null;
}

export interface StoredPack {
  key: string;
  name: string;
  writable: boolean;
  files: { path: string; text: string; version: string }[];
  /** Why it could not be read. */
  error?: string;
}

export interface Project {
  packs: StoredPack[];
  /** A game's own words, which can be checked but not run. */
  words: GameWord[];
  /** Those of the game, where they are not the defaults. */
  limits?: Partial<Limits>;
  canCreatePacks: boolean;
}

export interface SaveResult {
  /** Of the changes that were written, in order. */
  versions?: (string | null)[];
  error?: string;
  conflicts?: StoredFile[];
}

/** Something unsaved, kept for the next visit. A `value` of null deletes it. */
export interface KeptRecord {
  key: string;
  value: object | string | null;
  /** The key of the backend's pack that it is kept with. Default: the first. */
  pack?: string;
}

/** Where packs are kept. */
export interface Backend {
  load(): Promise<Project>;
  /** `base` is the version last read, or null for a new file. Missing where nothing can be written. */
  save?(changes: (FileRef & { text: string | null; base: string | null })[]): Promise<SaveResult>;
  createPack?(id: string, files: { path: string; text: string }[]): Promise<StoredPack>;
  /** Missing where only the browser can keep them. */
  drafts?: {
    /** `openPages` are those that `holdPage` holds, at any port and in any browser. */
    read(): Promise<{ records: KeptRecord[]; openPages: string[] }>;
    write(records: KeptRecord[]): Promise<unknown>;
    /** Has this page count as open. `held` is called whenever it begins to, as after the server was stopped. */
    holdPage(page: string, held: () => void): void;
  };
  /** Tells of a file that changed or, with no file, that everything should be read again. */
  watch?(listener: (file?: StoredFile) => void): void;
}
