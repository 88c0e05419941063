import { formatCount, formatDuration } from './terminal.ts';

export interface Progress {
  update(done: number): void;
  /** Clears the line. */
  end(): void;
}

/** Progress on standard error, once the work has taken a second: one line on a terminal, a line every 5 s in a log. */
export function startProgress(total: number, unit: string): Progress {
  const { isTTY } = process.stderr;
  const started = performance.now();
  let due = started + 1000;
  let shown = false;
  return {
    update(done) {
      const now = performance.now();
      if (now < due || done === 0) return;
      due = now + (isTTY ? 200 : 5000);
      shown = true;
      const left = formatDuration(Math.ceil((((now - started) / done) * (total - done)) / 1000));
      const line = `${formatCount(done)} of ${formatCount(total)} ${unit} (${Math.floor((done / total) * 100)}%), about ${left} left`;
      process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    },
    end() {
      if (shown && isTTY) process.stderr.write('\r\x1b[K');
    },
  };
}
