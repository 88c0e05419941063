/** One decoded file of a pack. */
export interface SourceFile {
  readonly pack: string;
  /** Path inside the pack, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** A stretch of a file, in UTF-16 code units. */
export interface Span {
  readonly source: SourceFile;
  readonly offset: number;
  readonly length: number;
}

/** A span as plain data. Lines and columns count from 1. */
export interface Location {
  pack: string;
  file: string;
  line: number;
  column: number;
  offset: number;
  length: number;
}

const lineStarts = new WeakMap<SourceFile, number[]>();

export function locate({ source, offset, length }: Span): Location {
  let starts = lineStarts.get(source);
  if (!starts) {
    starts = [0];
    const { text } = source;
    for (let at = 0; at < text.length; at++)
      if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) starts.push(at + 1);
    lineStarts.set(source, starts);
  }
  let low = 0;
  for (let high = starts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  return { pack: source.pack, file: source.path, line: low + 1, column: offset - starts[low]! + 1, offset, length };
}

/** Narrows the span of a JSON string to characters `start` to `end` of its value, allowing for escapes. */
export function spanInString(span: Span, start: number, end: number): Span {
  const { text } = span.source;
  if (text[span.offset] !== '"') return span;
  const last = span.offset + span.length - 1;
  const skip = (from: number, characters: number): number => {
    let at = from;
    for (let i = 0; i < characters && at < last; i++) at += text[at] !== '\\' ? 1 : text[at + 1] === 'u' ? 6 : 2;
    return at;
  };
  const offset = skip(span.offset + 1, start);
  return { source: span.source, offset, length: Math.max(1, skip(offset, end - start) - offset) };
}

/** Where a request from the game is said to be written. */
export const FROM_GAME: Span = { source: { pack: '', path: '', text: '' }, offset: 0, length: 0 };
