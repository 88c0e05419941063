// What the editor and its server say to each other. Only types, so that the editor can import them.

export interface PackFile {
  /** Inside the pack, with forward slashes. */
  path: string;
  /** Decoded, with no byte-order mark. */
  text: string;
  /** A hash of the bytes on disk. */
  version: string;
}

export interface ServedPack {
  key: string;
  name: string;
  /** False for a zip or a bundle. */
  writable: boolean;
  files: PackFile[];
  /** Why it cannot be read just now. */
  error?: string;
}

/** `GET api/project` */
export interface ServedProject {
  packs: ServedPack[];
  /** Declarations for `defineWord`. */
  words: object[];
  /** Those that `--limit` sets. */
  limits: Record<string, number>;
  canCreatePacks: boolean;
}

/** One of the `changes` of `POST api/save`. */
export interface FileChange {
  pack: string;
  path: string;
  /** Null deletes the file. */
  text: string | null;
  /** The version last read; null for a new file. */
  base: string | null;
}

/** One of the `records` of `GET` and `POST api/drafts`: something unsaved, which only the editor looks into. */
export interface KeptRecord {
  key: string;
  /** Null deletes the record. */
  value: unknown;
  /** The key of the pack that it is kept with. Default: the first. */
  pack?: string;
}

/** A file as it is on disk; nulls if it is not there. */
export interface FileState {
  pack: string;
  path: string;
  text: string | null;
  version: string | null;
}

/**
 * A message of `api/changes`, which can be opened as a WebSocket or as a stream of server-sent events. After `project`,
 * fetch the project again.
 */
export type DiskChange = ({ type: 'file' } & FileState) | { type: 'project' };
