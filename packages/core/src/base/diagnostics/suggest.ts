import { spend, whileHintsLast } from './load-meter.ts';

const LONGEST_NAME = 100;

/** Edits between two names, where swapping two neighbors counts as one. It gives up at `bound`, and gives that. */
function editDistance(a: string, b: string, bound: number, rows: number[][]): number {
  let [older, previous, row] = rows as [number[], number[], number[]];
  for (let j = 0; j <= b.length; j++) previous[j] = j;
  for (let i = 1; i <= a.length; i++) {
    spend(b.length);
    let least = (row[0] = i);
    for (let j = 1; j <= b.length; j++) {
      let edits = Math.min(previous[j]! + 1, row[j - 1]! + 1, previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) edits = Math.min(edits, older[j - 2]! + 1);
      least = Math.min(least, (row[j] = edits));
    }
    if (least >= bound) return bound;
    [older, previous, row] = [previous, row, older];
  }
  return previous[b.length]!;
}

/** The candidate that `name` is most likely a misspelling of. */
export function nearest(name: string, ...candidates: Iterable<string>[]): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const lower = name.toLowerCase();
  const rows = [[], [], []];
  let best: string | undefined;
  let bound = Math.max(1, Math.floor(name.length / 3)) + 1;
  for (const some of candidates) {
    for (const candidate of some) {
      spend(4);
      if (Math.abs(candidate.length - name.length) >= bound) continue;
      const distance = editDistance(lower, candidate.toLowerCase(), bound, rows);
      if (distance < bound) [best, bound] = [candidate, distance];
    }
  }
  return best;
}

/** A sentence to append to a message, or nothing when no candidate is near or a check has given hints enough. */
export function didYouMean(name: string, ...candidates: Iterable<string>[]): string {
  // The caller has made these lists, whether they are searched or not.
  for (const some of candidates) if (Array.isArray(some)) spend(some.length * 8);
  const best = whileHintsLast(() => nearest(name, ...candidates));
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
