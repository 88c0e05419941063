import { SyntaxMistake, tokenAt, unescape, unexpected, type Token } from './tokens.ts';

type Shape =
  | { is: 'literal'; value: number | string | boolean | null }
  | { is: 'name'; name: string }
  | { is: 'field'; owner: Syntax; name: Token }
  | { is: 'index'; owner: Syntax; key: Syntax }
  | { is: 'call'; callee: Syntax; args: Syntax[] }
  | { is: 'unary'; operator: string; operand: Syntax }
  | { is: 'binary'; operator: string; left: Syntax; right: Syntax }
  | { is: 'conditional'; test: Syntax; yes: Syntax; no: Syntax }
  | { is: 'template'; parts: Syntax[] }
  | { is: 'object'; entries: { key: Token; value: Syntax }[] }
  | { is: 'let'; name: Token; value: Syntax }
  | { is: 'assign'; operator: string; target: Syntax; value: Syntax };

export interface Range {
  start: number;
  end: number;
}
export type Syntax = Shape & Range;
export type SyntaxOf<Is extends Syntax['is']> = Syntax & { is: Is };

const RANKS = new Map(
  ['?? ||', '&&', '== != === !==', '< <= > >=', '+ -', '* / %'].flatMap((signs, rank) =>
    signs.split(' ').map((sign) => [sign, rank + 1] as const),
  ),
);
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

class Parser {
  private readonly text: string;
  private readonly maxDepth: number;
  /** The text may stop anywhere, and whatever is open there counts as closed. */
  private readonly unfinished: boolean;
  private token: Token;
  private lastEnd = 0;
  private depth = 0;

  constructor(text: string, maxDepth: number, unfinished: boolean) {
    this.text = text;
    this.maxDepth = maxDepth;
    this.unfinished = unfinished;
    this.token = tokenAt(text, 0);
  }

  private get isCutOff(): boolean {
    return this.unfinished && this.token.kind === 'end';
  }

  statement(): Syntax {
    const { start } = this.token;
    let syntax: Syntax;
    if (this.accept('let')) {
      const name = this.name();
      this.expect('=');
      syntax = this.node(start, { is: 'let', name, value: this.expression() });
    } else {
      syntax = this.expression();
      if (/^[-+*/]?=$/.test(this.token.text)) {
        const operator = this.next().text.slice(0, -1);
        syntax = this.node(start, { is: 'assign', operator, target: syntax, value: this.expression() });
      }
    }
    if (this.token.kind !== 'end') {
      const first = tokenAt(this.text, 0);
      throw unexpected(first.text === 'if' || first.text === 'not' ? first : this.token);
    }
    return syntax;
  }

  private expression(): Syntax {
    return this.nested(() => {
      const { start } = this.token;
      const test = this.binary(1);
      if (!this.accept('?')) return test;
      const yes = this.expression();
      this.expect(':');
      return this.node(start, { is: 'conditional', test, yes, no: this.expression() });
    });
  }

  private binary(lowest: number): Syntax {
    const { start } = this.token;
    let left = this.unary();
    for (let rank; (rank = RANKS.get(this.token.text) ?? 0) >= lowest;) {
      const operator = this.next().text.slice(0, 2);
      left = this.node(start, { is: 'binary', operator, left, right: this.binary(rank + 1) });
    }
    return left;
  }

  private unary(): Syntax {
    const { start, text: operator } = this.token;
    if (this.accept('-') || this.accept('!'))
      return this.node(start, { is: 'unary', operator, operand: this.nested(() => this.unary()) });
    for (let owner = this.primary(); ;) {
      if (this.accept('.')) owner = this.node(start, { is: 'field', owner, name: this.name() });
      else if (this.accept('('))
        owner = this.node(start, { is: 'call', callee: owner, args: this.list(')', () => this.expression()) });
      else if (this.accept('[')) {
        const key = this.expression();
        this.expect(']');
        owner = this.node(start, { is: 'index', owner, key });
      } else return owner;
    }
  }

  private primary(): Syntax {
    if (this.isCutOff) return this.node(this.lastEnd, { is: 'literal', value: null });
    const token = this.next();
    const { kind, text, start } = token;
    if (this.unfinished && (text === "'" || text === '"')) {
      this.token = tokenAt(this.text, this.text.length);
      this.lastEnd = this.text.length + 1;
      return this.node(start, { is: 'literal', value: unescape(this.text.slice(token.end)) });
    }
    if (kind === 'number') {
      if (!Number.isFinite(Number(text))) throw new SyntaxMistake('This number is too large.', start, token.end);
      return this.node(start, { is: 'literal', value: Number(text) });
    }
    if (kind === 'string') return this.node(start, { is: 'literal', value: unescape(text.slice(1, -1)) });
    if (kind === 'name')
      return this.node(
        start,
        CONSTANTS.has(text) ? { is: 'literal', value: CONSTANTS.get(text) ?? null } : { is: 'name', name: text },
      );
    if (text === '`') return this.template(start);
    if (text === '{') return this.node(start, { is: 'object', entries: this.list('}', () => this.entry()) });
    if (text !== '(') throw unexpected(token, 'a value');
    const inner = this.expression();
    this.expect(')');
    return inner;
  }

  private entry(): { key: Token; value: Syntax } {
    const key = this.name();
    return { key, value: this.accept(':') ? this.expression() : this.node(key.start, { is: 'name', name: key.text }) };
  }

  private template(start: number): Syntax {
    const parts: Syntax[] = [];
    const piece = /((?:\\.|[^\\])*?)(`|\$\{)/sy;
    for (;;) {
      piece.lastIndex = this.lastEnd;
      const match = piece.exec(this.text);
      if (!match && this.unfinished) {
        this.token = tokenAt(this.text, this.text.length);
        return this.node(start, { is: 'template', parts });
      }
      if (!match) throw new SyntaxMistake('The text has no closing backtick.', start, start + 1);
      if (match[1])
        parts.push({
          is: 'literal',
          value: unescape(match[1]),
          start: this.lastEnd,
          end: this.lastEnd + match[1].length,
        });
      this.lastEnd = piece.lastIndex;
      this.token = tokenAt(this.text, this.lastEnd);
      if (match[2] === '`') return this.node(start, { is: 'template', parts });
      parts.push(this.expression());
      this.expect('}');
    }
  }

  private list<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(close) && !this.isCutOff) {
      items.push(item());
      if (this.token.text !== close && !this.accept(',') && !this.isCutOff)
        throw unexpected(this.token, `"," or "${close}"`);
    }
    return items;
  }

  private nested(parse: () => Syntax): Syntax {
    const { start, end } = this.token;
    if (++this.depth > this.maxDepth)
      throw new SyntaxMistake(`More than ${this.maxDepth} levels of nesting (the limit "depth").`, start, end);
    const syntax = parse();
    this.depth--;
    return syntax;
  }

  private node(start: number, shape: Shape): Syntax {
    return { start, end: this.lastEnd, ...shape };
  }

  private next(): Token {
    const { token } = this;
    this.lastEnd = token.end;
    this.token = tokenAt(this.text, token.end);
    return token;
  }

  private accept(text: string): boolean {
    if (this.token.text !== text) return false;
    this.next();
    return true;
  }

  private expect(text: string): void {
    if (!this.accept(text) && !this.isCutOff) throw unexpected(this.token, `"${text}"`);
  }

  private name(): Token {
    if (this.token.kind !== 'name' && !this.isCutOff) throw unexpected(this.token, 'a name');
    return this.next();
  }
}

/** Parses an expression, a write or a `let`. Throws a `SyntaxMistake`. */
export const parse = (text: string, maxDepth: number): Syntax => new Parser(text, maxDepth, false).statement();

/** As `parse`, for a text that is still being typed: brackets, quotes and operators may be left open at its end. */
export const parseUnfinished = (text: string, maxDepth: number): Syntax => new Parser(text, maxDepth, true).statement();
