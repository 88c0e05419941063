import { getLocation } from 'jsonc-parser';
import type { Path } from '../paths.ts';

/** What the caret is in. */
export interface Cursor {
  /** Of the value, or of the object whose key this is. */
  path: Path;
  /** The path without indexes and operators, so that a patch reads like the file it changes. */
  keys: string[];
  inKey: boolean;
  quoted: boolean;
  /** The string without its quotes, or the bare word. */
  start: number;
  end: number;
}

export const BY_ID = /^\$(change|before|after)$/;
const COMMENT_OR_STRING = /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|"((?:[^"\\\r\n]|\\.)*)"?/g;

/** The run of `letter`s round an offset. */
export function wordAround(text: string, offset: number, letter: RegExp): { start: number; end: number } {
  let [start, end] = [offset, offset];
  while (letter.test(text[start - 1] ?? '')) start--;
  while (letter.test(text[end] ?? '')) end++;
  return { start, end };
}

function tokenAt(text: string, offset: number): Pick<Cursor, 'start' | 'end' | 'quoted'> | undefined {
  for (const { 0: whole, 1: inside, index } of text.matchAll(COMMENT_OR_STRING)) {
    if (index >= offset) break;
    if (inside !== undefined && offset <= index + 1 + inside.length)
      return { start: index + 1, end: index + 1 + inside.length, quoted: true };
    if (offset <= index + whole.length) return undefined;
  }
  return { ...wordAround(text, offset, /[\w$]/), quoted: false };
}

/** Nothing in a comment, or right behind a closing quote. */
export function cursorAt(text: string, offset: number): Cursor | undefined {
  const token = tokenAt(text, offset);
  if (!token) return undefined;
  const { path: whole, isAtPropertyKey: inKey } = getLocation(text, token.start);
  const path = inKey ? whole.slice(0, -1) : whole;
  const keys = path.filter(
    (key, i): key is string => typeof key === 'string' && !/^\$./.test(key) && !BY_ID.test(String(path[i - 1])),
  );
  return { ...token, path, keys, inKey };
}
