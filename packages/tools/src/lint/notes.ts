import type { Diagnostic } from '#core';
import {
  didYouMean,
  ignoreCommentsIn,
  loadCodes,
  remembered,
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
  private readonly files = new Map<SourceFile, Doc>();
  private readonly commentsIn = remembered((source: SourceFile): IgnoreComment[] => {
    const file = this.files.get(source);
    return file ? ignoreCommentsIn(file) : [];
  });

  constructor(files: Iterable<Doc>) {
    for (const file of files) this.files.set(file.span.source, file);
  }

  /** Warns of the comments that name no warning. */
  checkComments(): void {
    for (const { codes, span } of [...this.files.keys()].flatMap(this.commentsIn)) {
      const unknown = codes.find((code) => !CODES.includes(code));
      if (!unknown) continue;
      const hint = didYouMean(unknown, CODES) || ' A reason goes after a colon.';
      this.reporter.warning('unknown-warning', `There is no warning "${unknown}" to silence.${hint}`, span);
    }
  }

  isSilenced(code: LintCode, spans: readonly Span[]): boolean {
    return spans.some((span) => silences(this.commentsIn(span.source), code, span));
  }

  /** A comment at `span` or at any of `related` silences it. */
  warn(code: LintCode, message: string, span: Span, related: readonly Span[] = []): void {
    if (!this.isSilenced(code, [span, ...related])) this.reporter.warning(code, message, span);
  }

  /** For what is said once the budget is spent, when there is none left to look for comments. */
  insist(code: LintCode, message: string, span: Span): void {
    this.reporter.warning(code, message, span);
  }

  get diagnostics(): Diagnostic[] {
    return this.reporter.diagnostics;
  }
}
