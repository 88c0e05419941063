import { placeKey, spend, type Span } from '#toolkit';
import type { LintCode } from './codes.ts';
import type { Notes } from './notes.ts';

/**
 * For what is only a mistake if it is one everywhere: a parameter that a behavior leaves unused may be there for a
 * child of it. Each behavior that has the text votes, and the warning needs them all.
 */
export class Tally {
  private readonly votes = new Map<string, { code: LintCode; span: Span; message: string | false }>();

  vote(code: LintCode, span: Span, message: string | false): void {
    spend(50 + (message || '').length);
    const key = `${code} ${placeKey(span)}`;
    if (!message || !this.votes.has(key)) this.votes.set(key, { code, span, message });
  }

  close(notes: Notes): void {
    for (const { code, span, message } of this.votes.values()) if (message) notes.warn(code, message, span);
  }
}
