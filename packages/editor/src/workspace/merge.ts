import { removeValue, valueAt, type Path } from '@ethogram/tools/authoring';
import { visit, type JSONVisitor } from 'jsonc-parser';
import { diff3Merge } from 'node-diff3';
import { isSame } from '../kit/format.ts';

/** Null where the file is not there. */
type Text = string | null;

/** Comparing takes time by the square of the length, and holds up the page. */
const MOST_TOKENS = 5000;

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
/** A string, a comment or a number is one token, so that two changes to one value always overlap. */
const tokensOf = (lines: string[]): string[] =>
  lines.join('').match(/"(?:[^"\\\n]|\\.)*"|\/\/.*|[\w.+-]+|\s+|[^]/g) ?? [];

/** The paths of the keys that are given twice. Nothing if the text is not JSON. */
function repeatedKeys(text: string): Path[] | undefined {
  const repeated: Path[] = [];
  const objects: Set<string>[] = [];
  let isJson = true;
  const visitor: JSONVisitor = {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty(key, _offset, _length, _line, _column, pathOfObject) {
      if (objects.at(-1)!.has(key)) repeated.push([...pathOfObject(), key]);
      objects.at(-1)!.add(key);
    },
    onError: () => (isJson = false),
  };
  visit(text, visitor, { allowTrailingComma: true });
  return isJson ? repeated : undefined;
}

const isSound = (text: string): boolean => repeatedKeys(text)?.length === 0;

/** Merges by line and, where both touch the same or neighboring lines, by token. An overlap gets the first's text. */
function weave(base: string, first: string, second: string): { text: string; overlaps: boolean } {
  let overlaps = false;
  const overlap = (kept: string[]) => {
    overlaps = true;
    return kept;
  };
  const parts = diff3Merge(linesOf(first), linesOf(base), linesOf(second)).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok;
    const [a, o, b] = [tokensOf(conflict.a), tokensOf(conflict.o), tokensOf(conflict.b)];
    if (Math.max(a.length, o.length, b.length) > MOST_TOKENS) return overlap(a);
    return diff3Merge(a, o, b).flatMap((region) => (region.conflict ? overlap(region.conflict.a) : region.ok));
  });
  return { text: parts.join(''), overlaps };
}

/**
 * Brings together two texts that both began as `base`. Where their changes overlap, `text` has those of `first`. If
 * one deleted the file, or the two are JSON and their mix is not, they overlap as a whole.
 */
export function merge(base: Text, first: Text, second: Text): { text: Text; overlaps: boolean } {
  if (first === base) return { text: second, overlaps: false };
  if (second === base || second === first) return { text: first, overlaps: false };
  if (base === null || first === null || second === null) return { text: first, overlaps: true };
  const woven = weave(base, first, second);
  if (isSound(woven.text) || !isSound(first) || !isSound(second)) return woven;
  // Both may have added one key, each in another place.
  const twice = repeatedKeys(woven.text) ?? [];
  const { text, overlaps } = weave(
    base,
    first,
    twice.reduce((rest, path) => removeValue(rest, path), second),
  );
  if (!isSound(text)) return { text: first, overlaps: true };
  return { text, overlaps: overlaps || twice.some((path) => !isSame(valueAt(first, path), valueAt(second, path))) };
}
