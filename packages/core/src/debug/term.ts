import { locate, spanInString, type Span } from '../diagnostics/span.ts';
import type { Code, Expr } from '../model/expression.ts';
import type { Term } from './explanation.ts';
import { sayNumber, sayOdds } from './wording.ts';

/** One expression as it was worked out, with all that was worked out for it. */
export interface Reading extends Pick<
  Term,
  'value' | 'result' | 'tested' | 'about' | 'roll' | 'candidates' | 'inRange' | 'fault'
> {
  readonly expr: Expr;
  readonly code: Code;
  readonly parts: Reading[];
  setAt?: Span;
}

/** These show the values of their operands in place. The rest show their own. */
const OPERATORS = new Set<Expr['op']>([
  'binary',
  'logical',
  'not',
  'negate',
  'conditional',
  'template',
  'assign',
  'let',
]);

/** `!tired true` is told as one value, where `!tired false` would read as its opposite. Likewise `-score`. */
const isOpen = ({ expr, parts: [operand] }: Reading): boolean =>
  (expr.op === 'not' || expr.op === 'negate') && operand
    ? isOpen(operand) || operand.roll !== undefined
    : OPERATORS.has(expr.op) || expr.type.is === 'void';
const chainOf = ({ expr }: Reading) => (expr.op === 'logical' && expr.operator !== '??' ? expr.operator : undefined);

/** Two numbers that differ must not look alike, or `0.6 > 0.6` would be shown as true. */
function sharpen({ expr, parts }: Reading): void {
  if (expr.op !== 'binary' || expr.type.is !== 'boolean' || expr.left.type.is !== 'number') return;
  const [a, b] = parts.map(({ value }) => value);
  if (typeof a !== 'number' || typeof b !== 'number' || a === b) return;
  let digits = 3;
  while (digits < 17 && sayNumber(a, digits) === sayNumber(b, digits)) digits++;
  for (const part of parts) part.result = sayNumber(part.value as number, digits);
}

function inPlace({ expr, result, roll }: Reading): string | undefined {
  if (expr.op === 'literal' || expr.op === 'self') return undefined;
  if (roll?.odds === undefined) return result;
  const odds = `${sayOdds(roll.odds)} odds`;
  if (roll.drew === undefined) return result === undefined ? odds : `${result} (${odds})`;
  return `${result} (${odds}, rolled ${sayNumber(roll.drew)})`;
}

function piecesOf(reading: Reading): Term['pieces'] {
  const { expr, code, parts } = reading;
  if (!isOpen(reading)) {
    const value = inPlace(reading);
    return [{ text: code.text.slice(expr.start, expr.end), ...(value !== undefined && { value }) }];
  }
  sharpen(reading);
  const pieces: Term['pieces'] = [];
  const add = (piece: Term['pieces'][number]) => {
    const last = pieces.at(-1);
    if (last && last.value === undefined) Object.assign(last, piece, { text: last.text + piece.text });
    else if (piece.text !== '') pieces.push(piece);
  };
  let at = expr.start;
  for (const part of parts) {
    // An argument that was left out, and the body of a routine, are not in this text.
    if (part.code !== code || part.expr.start < at || part.expr.end > expr.end || part.expr.op === 'literal') continue;
    add({ text: code.text.slice(at, part.expr.start) });
    piecesOf(part).forEach(add);
    at = part.expr.end;
  }
  add({ text: code.text.slice(at, expr.end) });
  return pieces;
}

/** The clauses of a chain, the operands of a calculation however it is bracketed, or the arguments and body of a call. */
function partsOf(reading: Reading): Reading[] {
  const chain = chainOf(reading);
  return reading.parts.flatMap((part) => {
    if (part.expr.op === 'literal' || part.expr.op === 'self') return chain || part.code !== reading.code ? [part] : [];
    const merges = chain
      ? chainOf(part) === chain
      : [reading, part].every((each) => OPERATORS.has(each.expr.op) && isOpen(each)) && !chainOf(part);
    return merges ? partsOf(part) : [part];
  });
}

function kindOf(reading: Reading): Term['kind'] {
  const { expr } = reading;
  if (expr.op === 'call') return expr.callable.is === 'sense' ? 'sense' : 'formula';
  if (expr.op === 'local' && reading.parts.length > 0) return 'formula';
  const chain = chainOf(reading);
  if (chain) return chain === '&&' ? 'all' : 'any';
  return isOpen(reading) ? 'operation' : 'value';
}

export function termOf(reading: Reading): Term {
  const pieces = piecesOf(reading);
  const { expr, code, parts: _, setAt, ...found } = reading;
  const { source, offset, length } = code.span;
  const quoted = source.text[offset - 1] === '"';
  const span = quoted
    ? spanInString({ source, offset: offset - 1, length: length + 2 }, expr.start, expr.end)
    : code.span;
  return {
    kind: kindOf(reading),
    text: code.text.slice(expr.start, expr.end),
    shown: pieces.map(({ text, value }) => (value === undefined ? text : `${text} ${value}`)).join(''),
    pieces,
    ...found,
    parts: partsOf(reading).map(termOf),
    at: locate(span),
    ...(setAt && { setAt: locate(setAt) }),
  };
}

/** The first clause that makes a false term false. */
export function failingClause(term: Term): Term {
  const inner =
    term.kind === 'all'
      ? term.parts.find(({ value }) => value === false)
      : term.kind === 'formula'
        ? term.parts.at(-1)
        : undefined;
  return inner?.value === false ? failingClause(inner) : term;
}
