import { createScanner } from 'jsonc-parser';
import type { Doc } from '#toolkit';
import { styleOf, WIDTH } from './print.ts';

// jsonc-parser's own `modify` reformats the lines it touches and drops comments beside a removed value.

export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** An item of a list, or a key with its value, on its way into a file. */
export interface Piece {
  print(indent: string, room: number): string;
  /** Comment lines that stood above it, and the comment that followed it. */
  above?: string[];
  beside?: string;
}

export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = '';
  let at = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at);
}

const put = (at: number, text: string): Splice => ({ start: at, end: at, text });
const cut = (start: number, end: number): Splice => ({ start, end, text: '' });

export const endOf = ({ span }: Doc): number => span.offset + span.length;
export const childrenOf = (doc: Doc): Doc[] => [...(doc.children?.values() ?? [])];

export function lineStart(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && text[at - 1] !== '\n' && text[at - 1] !== '\r') at--;
  return at;
}

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

export const indentAt = (text: string, offset: number): string => matchAt(/[ \t]*/y, text, lineStart(text, offset))!;

/** Where a child stands among the commas, comments and line breaks of its parent. */
function placeOf(text: string, child: Doc) {
  const start = child.keySpan.offset;
  const end = endOf(child);
  const scanner = createScanner(text, true);
  scanner.setPosition(end);
  scanner.scan();
  const comma = text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  const after = comma === undefined ? end : comma + 1;
  const line = lineStart(text, start);
  const startsLine = text.slice(line, start).trim() === '';
  /** What is left of its last line, if that is only a comment or space. */
  const tail = matchAt(/[ \t]*(\/\*((?!\*\/).)*\*\/[ \t]*)*(\/\/.*)?(?=[\r\n])/y, text, after);
  let top = line;
  while (startsLine && top > 0) {
    const above = lineStart(text, top - (text.startsWith('\r\n', top - 2) ? 2 : 1));
    if (!/^\s*(\/\/((?!\*\/).)*|\/\*((?!\*\/).)*\*\/)\s*$/.test(text.slice(above, top))) break;
    top = above;
  }
  return { start, end, comma, after, line, top, startsLine, tail };
}

/** A child as it is written, with the comments that belong to it. `label` replaces its key. */
export function lift(text: string, child: Doc, label: string): Piece {
  const { top, line, start, startsLine, tail } = placeOf(text, child);
  const lines = text.slice(child.span.offset, endOf(child)).split(/(?<=\n|\r(?!\n))/);
  const old = indentAt(text, start);
  return {
    print: (indent) =>
      label +
      lines
        .map((part, i) => (i && part.trim() && part.startsWith(old) ? indent + part.slice(old.length) : part))
        .join(''),
    above: text
      .slice(top, line)
      .split(/[\r\n]+/)
      .map((comment) => comment.trim())
      .filter(Boolean),
    beside: (startsLine && tail?.trimEnd()) || undefined,
  };
}

/** Takes a child out, with the comment beside it. Those above it stay, unless it takes them along. */
export function removeChild(text: string, parent: Doc, child: Doc, withComments = false): string {
  const siblings = childrenOf(parent);
  const previous = siblings[siblings.indexOf(child) - 1];
  const { start, end, comma, after, line, top, startsLine, tail } = placeOf(text, child);
  const splices: Splice[] = [];
  if (previous && comma === undefined) splices.push(cut(placeOf(text, previous).comma!, placeOf(text, previous).after));
  if (startsLine && tail !== undefined) {
    const lineEnd = after + tail.length;
    splices.push(cut(withComments ? top : line, lineEnd + (text.startsWith('\r\n', lineEnd) ? 2 : 1)));
  } else if (child !== siblings.at(-1) && tail === undefined) {
    splices.push(cut(start, after + matchAt(/[ \t]*/y, text, after)!.length));
  } else {
    const from = startsLine ? (withComments ? top : start) : text.slice(0, start).trimEnd().length;
    splices.push(cut(from, comma === undefined ? end : after));
  }
  const result = applySplices(text, splices);
  const open = parent.span.offset + 1;
  const blank = siblings.length === 1 && matchAt(/\s*(?=[\]}])/y, result, open);
  return blank ? applySplices(result, [cut(open, open + blank.length)]) : result;
}

/** Puts a piece in at `index`, on a line of its own if its neighbors have theirs. */
export function insertChild(text: string, parent: Doc, index: number, piece: Piece): string {
  const { eol, unit } = styleOf(text);
  const siblings = childrenOf(parent);
  const outer = indentAt(text, parent.span.offset);
  const open = parent.span.offset + 1;
  const close = endOf(parent) - 1;
  const hasComments = piece.above?.length || piece.beside;
  const lines = (indent: string, comma: string): string =>
    [...(piece.above ?? []), piece.print(indent, WIDTH - indent.length - 1) + comma + (piece.beside ?? '')]
      .map((line) => indent + line)
      .join(eol);
  const room = (at: number): number => WIDTH - (at - lineStart(text, at)) - 4;

  if (siblings.length === 0) {
    const inside = text.slice(open, close).trimEnd();
    const flat = piece.print(outer, room(open));
    const pad = text[close] === '}' ? ' ' : '';
    const fits = !inside && !hasComments && outer && flat.length <= room(open) && !/[\r\n]/.test(flat);
    const tall = text.startsWith('"states"', parent.keySpan.offset);
    const body = fits && !tall ? pad + flat + pad : inside + eol + lines(outer + unit, '') + eol + outer;
    return applySplices(text, [{ start: open, end: close, text: body }]);
  }

  const appending = index >= siblings.length;
  const { start, end, comma, after, top, startsLine, tail } = placeOf(text, siblings[index] ?? siblings.at(-1)!);
  const indent = startsLine ? indentAt(text, start) : outer + unit;
  const ownLine = startsLine || hasComments;
  if (!appending) {
    if (startsLine) return applySplices(text, [put(top, lines(indent, ',') + eol)]);
    const inline = `${piece.print(indentAt(text, start), room(start))}, `;
    return applySplices(text, [put(start, ownLine ? eol + lines(indent, ',') + eol + indent : inline)]);
  }
  const [before, behind] = comma === undefined ? [',', ''] : ['', ','];
  if (!ownLine)
    return applySplices(text, [put(after, `${before} ${piece.print(indentAt(text, end), room(after))}${behind}`)]);
  const closing = tail === undefined && piece.beside ? eol + outer : '';
  return applySplices(text, [
    put(end, before),
    put(after + (tail?.length ?? 0), eol + lines(indent, behind) + closing),
  ]);
}
