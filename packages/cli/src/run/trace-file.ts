import { close, open, writeFile } from 'node:fs';
import { promisify } from 'node:util';
import type { WorldEvent } from '@ethogram/core';
import { StagedFile } from '../output/staged-file.ts';
import { streamAt, WriteFailure } from '../output/write-file.ts';

interface Destination {
  write(text: string): void | Promise<void>;
  commit(): void;
  discard(): void;
}

/** A pipe is written to asynchronously, so that Ctrl-C is heard while its reader is slow. */
async function openDestination(file: string): Promise<Destination> {
  const stream = streamAt(file);
  if (stream === undefined) return new StagedFile(file);
  const descriptor = typeof stream === 'number' ? stream : await promisify(open)(stream, 'w');
  return {
    write: (text) => promisify(writeFile)(descriptor, text),
    commit() {},
    discard() {
      if (descriptor !== stream) close(descriptor);
    },
  };
}

/** Streams events to a file, which replaces an older trace only at `commit`. Call `discard` in the end, whatever happened. */
export class TraceFile {
  private readonly file: string;
  private destination: Destination | undefined;
  private lines: string[] = [];
  private readerLeft = false;
  private failure: WriteFailure | undefined;

  constructor(file: string) {
    this.file = file;
  }

  readonly listener = ({ tick, type, ...rest }: WorldEvent): void => {
    if (!this.readerLeft) this.lines.push(`${JSON.stringify({ tick, type, ...rest })}\n`);
  };

  /** Whether a write failed. The trace is then discarded, and `commit` throws the reason. */
  get failed(): boolean {
    return this.failure !== undefined;
  }

  async flush(): Promise<void> {
    try {
      this.destination ??= await openDestination(this.file);
      await this.destination.write(this.lines.splice(0).join(''));
    } catch (error) {
      this.readerLeft = (error as NodeJS.ErrnoException).code === 'EPIPE';
      if (!this.readerLeft) this.giveUp(error);
    }
  }

  /** Keeps what has been flushed. */
  commit(): void {
    try {
      this.destination?.commit();
    } catch (error) {
      this.giveUp(error);
    }
    if (this.failure) throw this.failure;
  }

  discard(): void {
    this.destination?.discard();
    this.destination = undefined;
  }

  /** Discards at once, since on a full disk the other outputs need the room. */
  private giveUp(cause: unknown): void {
    this.failure = new WriteFailure(this.file, cause);
    this.discard();
  }
}
