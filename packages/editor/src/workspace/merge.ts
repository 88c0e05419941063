import { parseParts } from './json-parts.ts';
import { mergeJson } from './merge-json.ts';
import { weave } from './weave.ts';

/** Null where the file is not there. */
type Text = string | null;

const lineEndOf = (text: string): string | undefined => /\r?\n/.exec(text)?.[0];

/**
 * Brings together two texts that both began as `base`. Where their changes overlap, `text` has those of `first`. If
 * one deleted the file, or the two are JSON and their mix is not, they overlap as a whole.
 */
export function merge(base: Text, first: Text, second: Text): { text: Text; overlaps: boolean } {
  if (first === base) return { text: second, overlaps: false };
  if (second === base || second === first) return { text: first, overlaps: false };
  if (base === null || first === null || second === null) return { text: first, overlaps: true };
  const old = lineEndOf(base);
  const changed = [first, second].map(lineEndOf).find((end) => end && end !== old);
  const withEnds = (text: string) => (changed ? text.replace(/\r?\n/g, changed) : text);
  const texts = [withEnds(base), withEnds(first), withEnds(second)] as const;
  const [o, a, b] = texts.map(parseParts);
  const merged = o && a && b ? mergeJson(o, a, b, changed ?? old ?? '\n') : weave(...texts);
  return a && b && !parseParts(merged.text) ? { text: first, overlaps: true } : merged;
}
