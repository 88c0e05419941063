import { didYouMean } from '../diagnostics/suggest.ts';
import type { Syntax, SyntaxOf } from '../expression/parse.ts';
import type { Expr, ExprBody, NamedExpr } from '../model/expression.ts';
import type { Argument } from '../model/field.ts';
import type { Kind } from '../model/kind.ts';
import { describeType, NUMBER, VOID } from '../model/types.ts';
import { accepts, coerce } from './coerce.ts';
import { checkExpr, isBroken } from './expressions.ts';
import { draftsOf, fieldOf } from './fields-of.ts';
import { checkCreature, checkStateName, quoted } from './forms.ts';
import { broken, mistake, node, spanOf, type Site } from './scope.ts';

type Call = SyntaxOf<'call'>;
type Entries = SyntaxOf<'object'>['entries'];

function entriesOf(site: Site, syntax: Syntax | undefined): Entries {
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

function checkData(site: Site, entries: Entries): NamedExpr[] {
  return entries.map(({ key, value: syntax }) => {
    const value = checkExpr(site, syntax);
    return {
      name: key.text,
      value: value.type.is === 'void' ? mistake(site, value, 'wrong-type', 'This has no value.') : value,
    };
  });
}

export function checkEmit(site: Site, syntax: Call): Expr {
  const event = quoted(site, syntax.args[0]!, 'event');
  const data = checkData(site, entriesOf(site, syntax.args[1]));
  return event === undefined ? broken(syntax) : node(syntax, VOID, { op: 'emit', event, data });
}

export function checkSend(site: Site, syntax: Call): Expr {
  const { creature: to, kind } = checkCreature(site, syntax.args[0]!, '"to" of send()');
  const event = quoted(site, syntax.args[1]!, 'event');
  const entries = entriesOf(site, syntax.args[2]);
  let data = checkData(site, entries);
  if (event === undefined || isBroken(to) || (syntax.args[2] && syntax.args[2].is !== 'object')) return broken(syntax);
  const lacking = (fields: readonly Argument[]) =>
    fields.find(({ name, fallback }) => fallback === undefined && !data.some((given) => given.name === name));
  const suits = (fields: readonly Argument[]) =>
    !lacking(fields) &&
    data.every(({ name, value }) => fields.some((field) => field.name === name && accepts(site, value, field.type)));
  const declarations = draftsOf(site.checker, kind).flatMap(({ events }) =>
    events.has(event) ? [events.get(event)!] : [],
  );
  // A known receiver must suit all its declarations. For any creature at all, one is enough: the rest is checked on arrival.
  const fields = declarations.find((each) => suits(each) !== !!kind) ?? declarations[0] ?? [];
  const before = site.checker.reporter.errorCount;
  data = data.map(({ name, value }, i) => {
    const field = fields.find((each) => each.name === name);
    if (field) return { name, value: coerce(site, value, field.type, `"${name}" of "${event}"`) };
    const hint =
      didYouMean(
        name,
        fields.map((each) => each.name),
      ) || ` Declare it under the receiver's "events".`;
    return {
      name,
      value: mistake(site, entries[i]!.key, 'unknown-field', `The event "${event}" has no field "${name}".${hint}`),
    };
  });
  const missing = before === site.checker.reporter.errorCount && lacking(fields);
  if (missing)
    return mistake(
      site,
      syntax.args[1]!,
      'missing-field',
      `The event "${event}" needs "${missing.name}", ${describeType(missing.type)}.`,
    );
  return node(syntax, VOID, { op: 'send', to, event, data });
}

function checkStartingValues(site: Site, syntax: Syntax, kind: Kind | undefined): NamedExpr[] {
  return entriesOf(site, syntax).map(({ key, value }) => {
    const name = key.text;
    if (!kind)
      return {
        name,
        value: mistake(
          site,
          key,
          'unknown-field',
          'This could be any species, so its variables are not known. Declare it with "of".',
        ),
      };
    const field = fieldOf(site.checker, kind, name, spanOf(site, key));
    if (field?.is === 'var') return { name, value: coerce(site, checkExpr(site, value), field.type, `"${name}"`) };
    return { name, value: field ? mistake(site, key, 'not-writable', `"${name}" is not a variable.`) : broken(key) };
  });
}

const SPAWN_OPTIONS = ['count', 'at', 'state', 'vars', 'members', 'territory'];

export function checkSpawn(site: Site, syntax: Call): Expr {
  const given = checkExpr(site, syntax.args[0]!);
  const species = coerce(
    site,
    given,
    { is: given.type.is === 'creature' ? 'creature' : 'species' },
    'What spawn() makes',
  );
  if (isBroken(species)) return species;
  const kind = 'of' in species.type ? species.type.of : undefined;
  if (species.op === 'literal') site.draft.spawns.add(species.value as string);
  const body: ExprBody = { op: 'spawn', species, vars: [] };
  for (const { key, value } of entriesOf(site, syntax.args[1])) {
    if (key.text === 'at') body.at = coerce(site, checkExpr(site, value), 'place', '"at"');
    else if (key.text === 'count') body.count = coerce(site, checkExpr(site, value), NUMBER, '"count"');
    else if (key.text === 'territory') body.territory = checkCreature(site, value, '"territory"').creature;
    else if (key.text === 'vars') body.vars = checkStartingValues(site, value, kind);
    else if (key.text === 'state') {
      body.state = quoted(site, value, 'state');
      if (body.state !== undefined) checkStateName(site, value, kind, body.state);
    } else if (key.text === 'members') {
      const members = checkExpr(site, value);
      body.members =
        members.type.is === 'creature' && members.type.of?.herd
          ? members
          : coerce(site, members, NUMBER, '"members", unless it is a member,');
    } else
      mistake(
        site,
        key,
        'unknown-key',
        `spawn() has no option "${key.text}".${didYouMean(key.text, SPAWN_OPTIONS) || ' Variables go in vars: { … }.'}`,
      );
  }
  if (body.count && body.members?.type.is === 'creature')
    return mistake(site, body.count, 'wrong-arguments', 'One member cannot go to several herds. Leave out "count".');
  return node(syntax, { is: 'creature', of: kind }, body);
}
