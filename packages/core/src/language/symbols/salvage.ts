import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Purpose, Site } from '../check/checker.ts';
import { checkSyntax, toParse } from '../check/code.ts';
import { checkExpr } from '../check/expressions.ts';
import { parseUnfinished, type Syntax } from '../syntax/parse.ts';
import { SyntaxMistake } from '../syntax/tokens.ts';

// The checker gives up on what lies behind a mistake. An index wants the names there too.

/** A text with more mistakes than this is no expression. */
const MOST_MISTAKES = 20;

function attempt(text: string, depth: number): Syntax | SyntaxMistake {
  try {
    return parseUnfinished(text, depth);
  } catch (error) {
    if (error instanceof SyntaxMistake) return error;
    throw error;
  }
}

/** Checks the stretches between the syntax errors of a text that may also stop anywhere, and returns them. */
export function checkPieces(site: Site, text: string, wanted: Purpose): Syntax[] {
  const { depth, expressionLength } = site.checker.limits;
  if (text.length > expressionLength) return [];
  const pieces: Syntax[] = [];
  let rest = toParse(site, text);
  for (let mistakes = 0; mistakes < MOST_MISTAKES; mistakes++) {
    spend(1000 + 60 * text.length);
    const whole = attempt(rest, depth);
    const piece = whole instanceof SyntaxMistake ? attempt(rest.slice(0, whole.start), depth) : whole;
    if (!(piece instanceof SyntaxMistake)) pieces.push(piece);
    if (!(whole instanceof SyntaxMistake)) break;
    rest = rest.slice(whole.end).padStart(rest.length);
  }
  for (const piece of pieces) checkSyntax(site, piece, wanted);
  return pieces;
}

/** The parts that are expressions in their own right: not what is called, nor the `event` or `world` before a dot. */
function operandsOf(syntax: Syntax): readonly Syntax[] {
  switch (syntax.is) {
    case 'literal':
    case 'name':
      return [];
    case 'field': {
      const { owner } = syntax;
      return owner.is === 'name' && (owner.name === 'event' || owner.name === 'world') ? [] : [owner];
    }
    case 'index':
      return [syntax.owner, syntax.key];
    case 'call':
      return [...operandsOf(syntax.callee), ...syntax.args];
    case 'unary':
      return [syntax.operand];
    case 'binary':
      return [syntax.left, syntax.right];
    case 'conditional':
      return [syntax.test, syntax.yes, syntax.no];
    case 'template':
      return syntax.parts;
    case 'object':
      return syntax.entries.map(({ value }) => value);
    case 'let':
      return [syntax.value];
    case 'assign':
      return [syntax.target, syntax.value];
  }
}

/** What right content may hold without its being checked as an expression. */
const PASSED_OVER = new Set<Syntax['is']>(['literal', 'object', 'let', 'assign']);

/**
 * Checks the parts that the checker never came to, each in the scope of the nearest that it did. `siteOf` tells where a
 * part was checked. Returns all the parts, each after those that hold it.
 */
export function checkSkipped(site: Site, roots: Syntax[], siteOf: (syntax: Syntax) => Site | undefined): Syntax[] {
  const parts = new Map(roots.map((root) => [root, site]));
  for (const [syntax, outer] of parts) {
    if (!siteOf(syntax) && !PASSED_OVER.has(syntax.is)) checkExpr(outer, syntax);
    for (const operand of operandsOf(syntax)) parts.set(operand, siteOf(syntax) ?? outer);
  }
  return [...parts.keys()];
}
