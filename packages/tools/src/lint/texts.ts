import { spanInString, spend, type Code, type Expr, type Span } from '#toolkit';
import type { Variant } from './numbers.ts';
import { formulaOf } from './terms.ts';
import { quoted } from './expressions.ts';

/** A text as it stands in a file. */
export interface Written {
  readonly text: string;
  readonly span: Span;
}

/** The texts that an expression may give, as far as they are written out in it or in the parameters of `variants`. */
export function textsOf(expr: Expr, code: Code, variants: readonly Variant[]): Written[] {
  spend(30);
  const formula = formulaOf(expr);
  if (formula) return textsOf(formula.expr, formula, variants);
  if (expr.op === 'conditional') return [expr.yes, expr.no].flatMap((part) => textsOf(part, code, variants));
  if (expr.op === 'literal' && typeof expr.value === 'string')
    return [{ text: expr.value, span: spanInString(quoted(code), expr.start, expr.end) }];
  if (expr.op !== 'param' || expr.owner) return [];
  spend(60 * variants.length);
  return variants.flatMap(({ profile }) => {
    const { value, doc } = profile.params.get(expr.field.name)!;
    // An empty text is how a species says "none".
    return typeof value === 'string' && value !== '' ? [{ text: value, span: doc.get('default')!.span }] : [];
  });
}
