// write-file-atomic and atomically would do this job, but both take a short write, which is how a disk that fills up
// first answers, for a whole one. Node's `writeFileSync` goes on writing until it is done or gets the error.
import { randomBytes } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { realPath } from '../shared/paths.ts';

const STICKY_BIT = 0o1000;
const PERMISSION_BITS = 0o7777;

/** A free name in `folder`. It is hidden, so that what a killed process leaves is never loaded as content. */
export const stagingPath = (folder: string): string => join(folder, `.ethogram-${randomBytes(6).toString('hex')}.tmp`);

export const isStagingName = (name: string): boolean => /^\.ethogram-[\da-f]+\.tmp$/.test(name);

function requireReplaceable(file: string, { uid }: Stats): void {
  // A rename would get round the file's being read-only.
  accessSync(file, constants.W_OK);
  const folder = statSync(dirname(file));
  if (folder.mode & STICKY_BIT && ![0, uid, folder.uid].includes(process.geteuid?.() ?? 0))
    throw new Error('in this folder, only its owner may replace it.');
}

/** Only root may give a file away, and some file systems have no owners or modes. */
function whereAllowed(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/**
 * The next contents of a file, kept beside it until `commit` puts them in its place in one step. The file keeps its
 * mode and owner, and a link to it stays a link. Call `discard` in the end, whatever happened.
 */
export class StagedFile {
  private readonly target: string;
  private readonly staging: string;
  private readonly old: Stats | undefined;
  private descriptor: number | undefined;

  constructor(file: string) {
    this.target = realPath(file);
    this.old = statSync(this.target, { throwIfNoEntry: false });
    if (this.old) requireReplaceable(this.target, this.old);
    this.staging = stagingPath(dirname(this.target));
    this.descriptor = openSync(this.staging, 'wx', this.old && this.old.mode & PERMISSION_BITS);
  }

  /** Adds to what was written before. */
  write(data: string | Uint8Array): void {
    writeFileSync(this.descriptor!, data);
  }

  /** Ends the writing. Some file systems tell only now that they are full. */
  finish(): void {
    const { descriptor, old } = this;
    if (descriptor === undefined) return;
    if (old) {
      whereAllowed(() => fchownSync(descriptor, -1, old.gid));
      whereAllowed(() => fchownSync(descriptor, old.uid, -1));
      whereAllowed(() => fchmodSync(descriptor, old.mode & PERMISSION_BITS));
    }
    fsyncSync(descriptor);
    this.close();
  }

  commit(): void {
    this.finish();
    renameSync(this.staging, this.target);
  }

  /** Does nothing after a commit. */
  discard(): void {
    try {
      this.close();
    } finally {
      rmSync(this.staging, { force: true });
    }
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
