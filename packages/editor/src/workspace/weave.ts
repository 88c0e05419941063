import { diff3Merge } from 'node-diff3';
import { tokensOf } from './json-parts.ts';

/** Comparing takes time by the square of the length, and holds up the page. */
const MOST_TOKENS = 5000;

export interface Merged {
  text: string;
  overlaps: boolean;
}

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

/** Merges by line and, where both touch the same or neighboring lines, by token. An overlap gets the first's text. */
export function weave(base: string, first: string, second: string): Merged {
  let overlaps = false;
  const overlap = (kept: string[]) => {
    overlaps = true;
    return kept;
  };
  const parts = diff3Merge(linesOf(first), linesOf(base), linesOf(second)).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok;
    const tokens = (side: 'a' | 'o' | 'b') => tokensOf(conflict[side].join(''));
    const [a, o, b] = [tokens('a'), tokens('o'), tokens('b')];
    if (Math.max(a.length, o.length, b.length) > MOST_TOKENS) return overlap(a);
    return diff3Merge(a, o, b).flatMap((region) => (region.conflict ? overlap(region.conflict.a) : region.ok));
  });
  return { text: parts.join(''), overlaps };
}
