import { createScanner } from 'jsonc-parser';
import { Reporter, type Silencer } from '../../base/diagnostics/reporter.ts';
import { locate, type SourceFile, type Span } from '../../base/diagnostics/span.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Doc } from './doc.ts';
import { parseDoc } from './parse.ts';

/** An `ethogram-ignore` comment, and the stretch of its file that it covers. */
export interface IgnoreComment {
  readonly span: Span;
  /** Empty for every warning. */
  readonly codes: readonly string[];
  readonly start: number;
  readonly end: number;
}

const DIRECTIVE = /^\/[/*]\s*ethogram-ignore(?![\w-])([\w\s,-]*?)(?=\s--|[^\w\s,-]|$)/;

const mayHaveComments = ({ text }: SourceFile): boolean => text.includes('ethogram-ignore');

/** The outermost value that starts first at or after an offset. */
function valueAfter(doc: Doc, offset: number): Doc | undefined {
  if (doc.keySpan.offset >= offset) return doc;
  for (const child of doc.children?.values() ?? []) {
    spend(2);
    const found = child.span.offset + child.span.length > offset ? valueAfter(child, offset) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** A comment on a line of its own is for the value below it; one at the end of a line is for what starts on that line. */
export function ignoreCommentsIn(file: Doc): IgnoreComment[] {
  const { source } = file.span;
  if (!mayHaveComments(source)) return [];
  const comments: IgnoreComment[] = [];
  const scanner = createScanner(source.text);
  spend(4 * source.text.length + 40 * file.size, file.span);
  while ((scanner.scan(), scanner.getTokenOffset() < source.text.length)) {
    const span = { source, offset: scanner.getTokenOffset(), length: scanner.getTokenLength() };
    const written = DIRECTIVE.exec(source.text.slice(span.offset, span.offset + span.length))?.[1];
    if (written === undefined) continue;
    spend(200 + 8 * written.length);
    const line = span.offset - locate(span).column + 1;
    const value = valueAfter(file, line);
    const beside = source.text.slice(line, span.offset).trim() !== '';
    const covered = value && (!beside || locate(value.keySpan).line === locate(span).line);
    const end = Math.max(span.offset, covered ? value.span.offset + value.span.length : 0);
    comments.push({ span, codes: written.match(/[\w-]+/g) ?? [], start: line, end });
  }
  return comments;
}

export const silences = (comments: readonly IgnoreComment[], code: string, { offset }: Span): boolean =>
  comments.some(({ codes, start, end }) => {
    spend(1 + codes.length);
    return offset >= start && offset < end && (!codes.length || codes.includes(code));
  });

/** Heeds the comments of any file, sound or not. It first looks into a file when there is a warning in it. */
export function commentSilencer(depth: number): Silencer {
  const known = new Map<SourceFile, IgnoreComment[]>();
  return (code, span) => {
    const { source } = span;
    if (!known.has(source)) {
      const file = mayHaveComments(source) ? parseDoc(source, new Reporter(), depth) : undefined;
      known.set(source, file ? ignoreCommentsIn(file) : []);
    }
    return silences(known.get(source)!, code, span);
  };
}
