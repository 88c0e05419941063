import { didYouMean } from '../../base/diagnostics/suggest.ts';
import type { Site } from '../../language/check/checker.ts';
import { coerce } from '../../language/check/coerce.ts';
import { checkExpr } from '../../language/check/expressions.ts';
import { draftsOf } from '../../language/check/fields-of.ts';
import { textIn } from '../../language/check/written.ts';
import { mistake } from '../../language/check/scope.ts';
import type { Behavior } from '../../language/model/behavior.ts';
import type { Expr } from '../../language/model/expression.ts';
import type { Kind } from '../../language/model/kind.ts';
import type { Syntax, SyntaxOf } from '../../language/syntax/parse.ts';

// Checks of the arguments that forms take.

/** An argument that is checked at load, and so must be written out. */
export function quoted(site: Site, syntax: Syntax, what: string): string | undefined {
  if (syntax.is === 'literal' && typeof syntax.value === 'string') return syntax.value;
  mistake(
    site,
    syntax,
    'wrong-type',
    `Write the ${what} as a text in quotes${syntax.is === 'name' ? `: '${syntax.name}'` : ''}.`,
  );
  return undefined;
}

export function checkCreature(site: Site, syntax: Syntax, subject: string): { creature: Expr; kind: Kind | undefined } {
  const creature = coerce(site, checkExpr(site, syntax), { is: 'creature' }, subject);
  return { creature, kind: creature.type.is === 'creature' ? creature.type.of : undefined };
}

/** The behaviors that a creature, or one of a species, may have. A spawn entry may give a trait to any. */
function behaviorsOf({ checker, draft }: Site, { op, type }: Expr): readonly Behavior[] {
  if (op === 'self') return [draft];
  const drafts = draftsOf(checker, type.of);
  return op === 'literal' ? drafts.slice(0, 1) : drafts.length > 0 ? drafts : draftsOf(checker, undefined);
}

/** Whether some behavior of the kind of `who`, a creature or a species, has the state. */
export function checkStateName(site: Site, syntax: Syntax, who: Expr, state: string): boolean {
  const kind = who.type.of;
  site.checker.recorder?.state(textIn(site, syntax, state), behaviorsOf(site, who));
  if (kind && kind === site.draft.kind && site.draft.chart.named.has(state)) return true;
  const charts = draftsOf(site.checker, kind).map(({ chart }) => chart);
  if (charts.length === 0 || charts.some(({ named, isCut }) => isCut || named.has(state))) return true;
  // A "uses" that failed is reported already, and its behavior may be the one with the state.
  if (charts.some(({ states }) => states.some(({ doc, use }) => doc.value.uses !== undefined && !use))) return true;
  const hint = didYouMean(
    state,
    charts.flatMap(({ named }) => [...named.keys()]),
  );
  mistake(
    site,
    syntax,
    'unknown-state',
    `${kind ? `"${kind.name}" has no` : 'No behavior has a'} state "${state}".${hint}`,
  );
  return false;
}

export type Entries = SyntaxOf<'object'>['entries'];

export function entriesOf(site: Site, syntax: Syntax | undefined): Entries {
  if (syntax?.is !== 'object') {
    if (syntax) mistake(site, syntax, 'wrong-type', 'Write this as { name: value, … }.');
    return [];
  }
  return syntax.entries.filter(({ key }, i) => {
    const isRepeated = syntax.entries.findIndex((other) => other.key.text === key.text) < i;
    if (isRepeated) mistake(site, key, 'duplicate-key', `"${key.text}" is given twice.`);
    else if (key.text === '__proto__') mistake(site, key, 'bad-name', '"__proto__" is reserved. Choose another name.');
    return !isRepeated;
  });
}
