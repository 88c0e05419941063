import type { Data } from '../../base/data.ts';
import { spanInString } from '../../base/diagnostics/span.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { Code, Expr } from '../model/expression.ts';
import type { Initial, Variable } from '../model/field.ts';
import { describeType, ERROR, NUMBER, type Type } from '../model/types.ts';
import { parse, type Syntax } from '../syntax/parse.ts';
import { SyntaxMistake } from '../syntax/tokens.ts';
import type { Checker, Scope, Site } from './checker.ts';
import { coerce, type Wanted } from './coerce.ts';
import { isComputed } from './declarations.ts';
import type { Draft } from './draft.ts';
import { checkExpr } from './expressions.ts';
import { broken, mistake, newScope } from './scope.ts';
import { checkStatement } from './statements.ts';

function parseAt(site: Site, text: string): Syntax | Expr {
  const { expressionLength, depth } = site.checker.limits;
  const whole = { start: 0, end: text.length };
  if (text.length > expressionLength)
    return mistake(
      site,
      whole,
      'limit',
      `More than ${expressionLength} characters in one expression (the limit "expressionLength").`,
    );
  if (text.trim() === '') return mistake(site, whole, 'syntax', 'The expression is empty.');
  try {
    return parse(text, depth);
  } catch (error) {
    if (!(error instanceof SyntaxMistake)) throw error;
    return mistake(site, error, error.message.includes('the limit') ? 'limit' : 'syntax', error.message);
  }
}

/** Checks one string of content. `action` wants a write, a `let` or a call that does something; `value` any value. */
export function checkCode(scope: Scope, doc: Doc<string | number>, wanted: Wanted | 'action' | 'value'): Code {
  const { checker, frame } = scope;
  const text = String(doc.value);
  const site: Site = { ...scope, span: doc.span, base: checker.nesting };
  // The "=" that marks a computed value is blanked, so that columns stay true.
  const syntax = parseAt(site, scope.what === INITIAL ? text.replace('=', ' ') : text);
  const before = frame.cost;
  let expr: Expr;
  if ('op' in syntax) expr = syntax;
  else if (wanted === 'action') expr = checkStatement(site, syntax);
  else if (wanted !== 'value')
    expr = coerce(site, checkExpr(site, syntax), wanted, scope.what === GUARD ? 'A guard' : 'This');
  else {
    expr = checkExpr(site, syntax);
    if (expr.type.is === 'void') expr = mistake(site, expr, 'wrong-type', 'This has no value.');
  }
  const { formulaCost } = checker.limits;
  const cost = frame.cost - before;
  if (cost > formulaCost) {
    mistake(
      site,
      expr,
      'limit',
      `With every formula it calls written out, this takes ${cost} operations: more than ${formulaCost} (the limit "formulaCost").`,
    );
    // Those that call it are not to blame too.
    frame.cost = -Infinity;
    expr = broken(expr);
  }
  return { expr, text, span: spanInString(doc.span, 0, text.length), cost };
}

export const GUARD = 'a guard';
const INITIAL = 'a starting value';

export function checkSet(scope: Scope, doc: Doc<string>): { set: Code; element: Type } {
  const set = checkCode(scope, doc, 'value');
  const { type } = set.expr;
  if (type.is === 'set') return { set, element: { is: 'creature', of: type.of } };
  if (type.is !== 'error')
    scope.checker.reporter.error(
      'wrong-type',
      `This must be a set, such as a sense, not ${describeType(type)}.`,
      set.span,
    );
  return { set, element: ERROR };
}

/** A number, or an expression behind `=`. */
export function checkComputed(checker: Checker, draft: Draft, doc: Doc<string | number>, type = NUMBER): Initial {
  return isComputed(doc.value)
    ? { code: checkCode(newScope(checker, draft, 'roll', INITIAL), doc, type) }
    : { data: doc.value };
}

export function checkCount(
  checker: Checker,
  draft: Draft,
  doc: Doc<string | number> | undefined,
  least: number,
): Initial {
  if (!doc) return { data: 1 };
  const { value, span } = doc;
  const { creatures } = checker.limits;
  if (typeof value === 'number' && (!Number.isInteger(value) || value < least))
    checker.reporter.error('out-of-range', `This count must be a whole number, ${least} or more.`, span);
  else if (typeof value === 'number' && value > creatures)
    checker.reporter.error('limit', `More than ${creatures} creatures in one world (the limit "creatures").`, span);
  return checkComputed(checker, draft, doc);
}

/** A variable's starting value, with any expression checked as `draft`'s. */
export function checkInitial(checker: Checker, draft: Draft, variable: Variable): Initial {
  const written = variable.doc.get('initial');
  if (!written || !isComputed(written.value))
    return {
      data: checker.types.of(variable.type).refers
        ? ((written?.value ?? null) as Data)
        : checker.types.toJson(variable.type, variable.initial),
    };
  if (!draft.initials.has(written))
    draft.initials.set(written, checkComputed(checker, draft, written.as<string>(), variable.type));
  return draft.initials.get(written)!;
}
