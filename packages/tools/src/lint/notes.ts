import { createScanner } from 'jsonc-parser';
import type { Diagnostic } from '#core';
import { didYouMean, locate, Reporter, type Doc, type SourceFile, type Span } from '#toolkit';
import { lintCodes, type LintCode } from './codes.ts';

const CODES = Object.keys(lintCodes);

interface Silence {
  readonly codes: readonly string[];
  readonly start: number;
  readonly end: number;
}

const DIRECTIVE = /^\/[/*]\s*ethogram-ignore(?![\w-])([\w\s,-]*?)(?=\s--|[^\w\s,-]|$)/;

/** The outermost value that starts first at or after an offset. */
function valueAfter(doc: Doc, offset: number): Doc | undefined {
  if (doc.keySpan.offset >= offset) return doc;
  for (const child of doc.children?.values() ?? []) {
    const found = child.span.offset + child.span.length > offset ? valueAfter(child, offset) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** Collects warnings, leaving out those that a comment silences. */
export class Notes {
  private readonly reporter = new Reporter();
  private readonly silences = new Map<SourceFile, Silence[]>();

  constructor(files: Iterable<Doc>) {
    for (const file of files) {
      const { source } = file.span;
      if (!this.silences.has(source) && source.text.includes('ethogram-ignore'))
        this.silences.set(source, this.read(file));
    }
  }

  /** A comment on a line of its own is for the value below it; one at the end of a line is for what starts on that line. */
  private read(file: Doc): Silence[] {
    const { source } = file.span;
    const silences: Silence[] = [];
    const scanner = createScanner(source.text);
    while ((scanner.scan(), scanner.getTokenOffset() < source.text.length)) {
      const span = { source, offset: scanner.getTokenOffset(), length: scanner.getTokenLength() };
      const written = DIRECTIVE.exec(source.text.slice(span.offset, span.offset + span.length))?.[1];
      if (written === undefined) continue;
      const codes = written.match(/[\w-]+/g) ?? [];
      const unknown = codes.find((code) => !CODES.includes(code));
      if (unknown) {
        const hint = didYouMean(unknown, CODES) || ' A reason goes after a colon.';
        this.reporter.warning('unknown-warning', `There is no warning "${unknown}" to silence.${hint}`, span);
      }
      const line = span.offset - locate(span).column + 1;
      const value = valueAfter(file, line);
      const beside = source.text.slice(line, span.offset).trim() !== '';
      const covered = value && (!beside || locate(value.keySpan).line === locate(span).line);
      const end = Math.max(span.offset, covered ? value.span.offset + value.span.length : 0);
      silences.push({ codes, start: line, end });
    }
    return silences;
  }

  isSilenced(code: LintCode, spans: readonly Span[]): boolean {
    return spans.some(({ source, offset }) =>
      this.silences
        .get(source)
        ?.some(({ codes, start, end }) => offset >= start && offset < end && (!codes.length || codes.includes(code))),
    );
  }

  /** A comment at `span` or at any of `related` silences it. */
  warn(code: LintCode, message: string, span: Span, related: readonly Span[] = []): void {
    if (!this.isSilenced(code, [span, ...related])) this.reporter.warning(code, message, span);
  }

  get diagnostics(): Diagnostic[] {
    return this.reporter.diagnostics;
  }
}
