/** A pack before parsing: its files by path, with forward slashes. */
export interface PackFiles {
  /** Where it came from, for messages. */
  name: string;
  files: Record<string, string | Uint8Array>;
}
