import { open, type FileHandle } from 'node:fs/promises';
import type { WorldEvent } from '@ethogram/core';
import { Failure, reasonOf } from '../shared/failure.ts';

/** Streams events to a file. It is opened at the first flush, so a run that cannot start leaves an older trace whole. */
export class TraceFile {
  private readonly file: string;
  private handle: FileHandle | undefined;
  private lines: string[] = [];
  private readerLeft = false;

  constructor(file: string) {
    this.file = file;
  }

  readonly listener = ({ tick, type, ...rest }: WorldEvent): void => {
    if (!this.readerLeft) this.lines.push(`${JSON.stringify({ tick, type, ...rest })}\n`);
  };

  async flush(): Promise<void> {
    try {
      this.handle ??= await open(this.file, 'w');
      await this.handle.writeFile(this.lines.splice(0).join(''));
    } catch (error) {
      this.readerLeft = (error as NodeJS.ErrnoException).code === 'EPIPE';
      if (!this.readerLeft) throw new Failure(`Cannot write ${this.file}: ${reasonOf(error)}`);
    }
  }

  async close(): Promise<void> {
    await this.flush();
    await this.handle?.close();
  }
}
