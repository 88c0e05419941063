import { didYouMean } from '../diagnostics/suggest.ts';
import type { Syntax, SyntaxOf } from '../expression/parse.ts';
import { weightOf, type Aggregate, type Expr } from '../model/expression.ts';
import type { Kind } from '../model/kind.ts';
import { BOOLEAN, describeType, ERROR, NUMBER, VECTOR, type Type } from '../model/types.ts';
import { coerce } from './coerce.ts';
import { checkEmit, checkSend, checkSpawn } from './effects.ts';
import { checkExpr, isBroken } from './expressions.ts';
import { draftsOf } from './fields-of.ts';
import { broken, declareLocal, inner, mistake, node, spanOf, type Site } from './scope.ts';

type Call = SyntaxOf<'call'>;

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

/** Whether some behavior of the kind has the state. */
export function checkStateName(site: Site, syntax: Syntax, kind: Kind | undefined, state: string): boolean {
  if (kind && kind === site.draft.kind && site.draft.chart.named.has(state)) return true;
  const charts = draftsOf(site.checker, kind).map(({ chart }) => chart);
  if (charts.length === 0 || charts.some(({ named }) => named.has(state))) return true;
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

function checkAggregate(site: Site, syntax: Call, name: Aggregate, set: Expr): Expr {
  if (set.type.is !== 'set' && !isBroken(set))
    return mistake(site, set, 'wrong-type', `${name}() takes a set, such as a sense, not ${describeType(set.type)}.`);
  const element: Type = set.type.is === 'set' ? { is: 'creature', of: set.type.of } : ERROR;
  const each = inner(site, { may: 'read', what: `the second argument of ${name}()` });
  const it = declareLocal(each, 'it', element);
  const before = site.frame.cost;
  let body = syntax.args[1] && checkExpr(each, syntax.args[1]);
  let type = name === 'any' ? BOOLEAN : name === 'count' ? NUMBER : element;
  if (name === 'sum' || name === 'mean') {
    type = isBroken(body!) ? ERROR : body!.type.is === 'vector' || body!.type.is === 'tile' ? VECTOR : NUMBER;
    body = coerce(each, body!, type, `What ${name}() adds up`);
  } else if (body) body = coerce(each, body, BOOLEAN, `The test of ${name}()`);
  return node(syntax, type, { op: 'aggregate', name, set, it, body, weight: weightOf(site.frame.cost - before) });
}

function checkTest(site: Site, syntax: Call, name: 'matches' | 'is' | 'as'): Expr {
  const [who, what] = syntax.args as [Syntax, Syntax];
  const { creature, kind: known } = checkCreature(site, who, `"who" of ${name}()`);
  const text = quoted(site, what, name === 'matches' ? 'state' : 'behavior, species or trait');
  if (text === undefined || isBroken(creature)) return broken(syntax);
  if (name === 'matches')
    return checkStateName(site, what, known, text)
      ? node(syntax, BOOLEAN, { op: name, creature, state: text })
      : broken(syntax);
  const kind = site.checker.kinds.resolve(text, spanOf(site, what));
  return kind
    ? node(syntax, name === 'is' ? BOOLEAN : { is: 'creature', of: kind }, { op: name, creature, kind })
    : broken(syntax);
}

/** `first` is the first argument, if it is checked already. */
export function checkForm(site: Site, syntax: Call, name: string, first?: Expr): Expr {
  if (name === 'spawn') return checkSpawn(site, syntax);
  if (name === 'send') return checkSend(site, syntax);
  if (name === 'emit') return checkEmit(site, syntax);
  if (name === 'matches' || name === 'is' || name === 'as') return checkTest(site, syntax, name);
  return checkAggregate(site, syntax, name as Aggregate, first ?? checkExpr(site, syntax.args[0]!));
}
