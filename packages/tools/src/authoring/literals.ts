import { spanInString, type Span } from '#toolkit';

/** A quoted text inside an expression, and the call that it is an argument of. */
export interface Literal {
  readonly text: string;
  /** Without the quotes. */
  readonly span: Span;
  readonly word: string;
  readonly position: number;
  /** The key that it stands under in an object argument. */
  readonly key: string | undefined;
}

/** Finds the quoted texts of an expression without checking it, so that it also serves those that a patch has replaced. */
export function literalsIn(expression: string, span: Span): Literal[] {
  const literals: Literal[] = [];
  const calls = [{ word: '', position: 0 }];
  // A quote after a letter is an apostrophe in a template.
  for (const match of expression.matchAll(/(?:(\w+)\s*:\s*)?(?<!\w)(['"])([^'"\\]+)\2|(\w*)\s*[({]|[)},]/g)) {
    const [token, key, , text, word] = match;
    const call = calls.at(-1)!;
    const end = match.index + token.length - 1;
    if (text !== undefined) literals.push({ text, span: spanInString(span, end - text.length, end), ...call, key });
    else if (word !== undefined)
      calls.push(token.endsWith('{') ? { word: call.word, position: 100 } : { word, position: 0 });
    else if (token === ',') call.position++;
    else if (calls.length > 1) calls.pop();
  }
  return literals;
}
