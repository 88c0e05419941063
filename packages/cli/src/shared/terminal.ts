import { fstatSync, writeFileSync } from 'node:fs';

/** Keeps text from a pack from moving the cursor. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, ' ');

/** Text on standard output, just as it is. */
export function printRaw(text: string): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) return void stdout.write(text);
  // When it is redirected to a file, Node's own stream takes a short write for a whole one.
  try {
    writeFileSync(stdout.fd, text);
  } catch (error) {
    stdout.destroy(error as Error);
  }
}

/** A result, on standard output. */
export function print(text: string): void {
  printRaw(`${printable(text)}\n`);
}

/** Anything that is not the result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  printRaw(`${JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined)}\n`);
}

/** A reader that stops early, as `head` does, is no error. A full disk is. */
export function survivePipes(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    note(`error: Cannot write to standard output: ${error.message}`);
    process.exit(1);
  });
}

export const formatCount = (count: number): string => count.toLocaleString('en-US');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** Seconds in their two largest units, such as `1 h 30 min`. */
export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Number(seconds.toFixed(2))} s`;
  const whole = Math.round(seconds);
  const parts = [
    [Math.floor(whole / 86_400), 'd'],
    [Math.floor(whole / 3600) % 24, 'h'],
    [Math.floor(whole / 60) % 60, 'min'],
    [whole % 60, 's'],
  ] as const;
  const first = parts.findIndex(([amount]) => amount > 0);
  const shown = parts.slice(first, first + 2).filter(([amount]) => amount > 0);
  return shown.map((part) => part.join(' ')).join(' ');
}

/** Lines up columns under a heading. Numbers go to the right. */
export function formatTable(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const lines = [heading, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? formatCount(cell) : cell)),
  );
  const widths = heading.map((_, column) => lines.reduce((most, line) => Math.max(most, line[column]!.length), 0));
  const pad = (cell: string, column: number) =>
    typeof rows[0]?.[column] === 'number' ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** Gives a function that leaves the pack out of an id, unless two of `ids` would then read alike. */
export function shortNames(ids: Iterable<string>): (id: string) => string {
  const bare = (id: string) => id.slice(id.indexOf(':') + 1);
  const distinct = [...new Set(ids)];
  return new Set(distinct.map(bare)).size < distinct.length ? (id) => id : bare;
}
