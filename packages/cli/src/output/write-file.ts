import { closeSync, fstatSync, openSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { Failure, reasonOf } from '../shared/failure.ts';
import { note } from '../shared/terminal.ts';
import { StagedFile } from './staged-file.ts';

export class WriteFailure extends Failure {
  constructor(path: string, cause: unknown) {
    super(`Cannot write ${path}: ${reasonOf(cause)}`, { cause });
  }
}

/**
 * What to write to, if `file` must not be replaced: the path of a pipe or a device, or the descriptor of standard
 * output or error if that is redirected to `file`, as `/dev/stdout` may be.
 */
export function streamAt(file: string): string | number | undefined {
  const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
  if (!stats) return undefined;
  if (!stats.isFile()) return file;
  return [1, 2].find((descriptor) => {
    const stream = fstatSync(descriptor, { bigint: true });
    return stream.isFile() && stream.dev === stats.dev && stream.ino === stats.ino;
  });
}

function replaceFile(file: string, data: string | Uint8Array): void {
  const staged = new StagedFile(file);
  try {
    staged.write(data);
    staged.commit();
  } finally {
    staged.discard();
  }
}

/** Replaces a file whole or not at all. A pipe or a device is written to, not replaced. */
export function writeOutput(file: string, data: string | Uint8Array): void {
  try {
    const stream = streamAt(file);
    if (stream === undefined) replaceFile(file, data);
    else writeFileSync(stream, data);
  } catch (error) {
    throw new WriteFailure(file, error);
  }
}

/** Adds all of `text` to the end of a file, or none of it. */
export function appendOutput(file: string, text: string): void {
  try {
    const descriptor = openSync(file, 'a');
    const before = fstatSync(descriptor);
    try {
      writeFileSync(descriptor, text);
    } catch (error) {
      if (before.isFile()) truncateSync(file, before.size);
      throw error;
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new WriteFailure(file, error);
  }
}

/**
 * For a write after long work, whose failure must cost neither the other outputs nor the results. It says what went
 * wrong on standard error, and returns that. The caller still has to end with an error status.
 */
export function tryWrite(write: () => void): string | undefined {
  try {
    write();
    return undefined;
  } catch (error) {
    if (!(error instanceof WriteFailure)) throw error;
    note(`error: ${error.message}`);
    return error.message;
  }
}

/** `tryWrite` for an output that the call may not have asked for. */
export function tryOutput(file: string | undefined, data: (file: string) => string): string | undefined {
  return file === undefined ? undefined : tryWrite(() => writeOutput(file, data(file)));
}
