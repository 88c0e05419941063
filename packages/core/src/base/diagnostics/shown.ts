import { spend } from './load-meter.ts';

const LONGEST = 60;

/** A value that was refused, as a message quotes it. */
export function shown(value: unknown): string {
  // JSON writes NaN as null, and throws for a bigint.
  if (typeof value === 'number') return String(value);
  if (typeof value === 'bigint') return `${value}n`;
  const text = JSON.stringify(value) ?? String(value);
  spend(4 * text.length);
  return text.slice(0, LONGEST);
}
