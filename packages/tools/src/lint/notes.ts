import type { Diagnostic } from '#core';
import {
  didYouMean,
  ignoreCommentsIn,
  loadCodes,
  Reporter,
  silences,
  type Doc,
  type IgnoreComment,
  type SourceFile,
  type Span,
} from '#toolkit';
import { lintCodes, type LintCode } from './codes.ts';

const CODES = Object.keys({ ...lintCodes, ...loadCodes });

/** Collects warnings, leaving out those that a comment silences. */
export class Notes {
  private readonly reporter = new Reporter<LintCode>();
  private readonly comments = new Map<SourceFile, IgnoreComment[]>();

  constructor(files: Iterable<Doc>) {
    for (const file of files) {
      if (!this.comments.has(file.span.source)) this.comments.set(file.span.source, ignoreCommentsIn(file));
    }
    for (const { codes, span } of [...this.comments.values()].flat()) {
      const unknown = codes.find((code) => !CODES.includes(code));
      if (!unknown) continue;
      const hint = didYouMean(unknown, CODES) || ' A reason goes after a colon.';
      this.reporter.warning('unknown-warning', `There is no warning "${unknown}" to silence.${hint}`, span);
    }
  }

  isSilenced(code: LintCode, spans: readonly Span[]): boolean {
    return spans.some((span) => silences(this.comments.get(span.source) ?? [], code, span));
  }

  /** A comment at `span` or at any of `related` silences it. */
  warn(code: LintCode, message: string, span: Span, related: readonly Span[] = []): void {
    if (!this.isSilenced(code, [span, ...related])) this.reporter.warning(code, message, span);
  }

  get diagnostics(): Diagnostic[] {
    return this.reporter.diagnostics;
  }
}
