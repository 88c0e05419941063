import type { Expr, ExprOf, NamedExpr } from '../model/expression.ts';
import { finiteRange } from '../runtime/breed.ts';
import { NO_DATA } from '../runtime/mail.ts';
import { profileToSpawn, spawnFromAction, stateNamed } from '../runtime/spawn.ts';
import { toData, writeVar } from '../runtime/values.ts';
import { items } from './actions.ts';
import { arithmetic, callOwn, ownerOf, scalar, value } from './expressions.ts';
import { encoded, read, readTile, readWorld, tileCell, write } from './fields.ts';
import { UNRANKED } from './sets.ts';
import type { Atoms, Writer } from './writer.ts';

/** Computed keys, so that a field named `__proto__` is a field like any other. */
function dataOf(w: Writer, fields: readonly NamedExpr[]): string {
  const entries = fields.map(({ name, value: expr }) => {
    const data = w.hold(w.call(toData, 'sim', w.constant(expr.type), w.pack(value(w, expr))));
    return `[${w.constant(name)}]:${data}`;
  });
  return `{${entries.join()}}`;
}

function spawn(w: Writer, { species, count, at, territory, members, state, vars }: ExprOf<'spawn'>): Atoms {
  const profile = w.hold(
    w.call(profileToSpawn, 'sim', species.type.is === 'creature' ? ownerOf(w, species) : scalar(w, species)),
  );
  const times = count ? w.finite(scalar(w, count)) : '1';
  const parts = [
    `at:${at && w.pack(value(w, at))}`,
    `territory:${territory && ownerOf(w, territory)}`,
    `members:${members && (members.type.is === 'number' ? `{data:${scalar(w, members)}}` : ownerOf(w, members))}`,
    `state:${state === undefined ? state : w.hold(w.call(stateNamed, profile, w.constant(state)))}`,
  ];
  const values = vars.map((each) => w.pack(value(w, each.value)));
  // The values are read before any other code runs, so one map will do, unless it must last over several spawns.
  const given = count ? w.hold('new Map()') : w.keep('new Map()');
  vars.forEach(({ name }, i) => w.add(`${given}.set(${w.constant(name)},${values[i]});`));
  const request = w.hold(`{${parts.join()},vars:${given}}`);
  const last = w.hold('-1');
  w.add(`for(let made=1;made<=${times};made++)${last}=${w.call(spawnFromAction, 'sim,s', profile, request, w.where)};`);
  w.upheaval();
  return [last];
}

function assign(w: Writer, { target, operator, value: expr }: ExprOf<'assign'>): void {
  const result = (current: () => Atoms): Atoms => {
    // Copied, as it may be made of the very locals that are written.
    const given = value(w, expr).map((atom) => w.hold(atom));
    return operator ? arithmetic(w, operator, current(), given) : given;
  };
  if (target.op === 'local') {
    const local = w.locals[target.index]!;
    const next = result(() => local);
    w.set(local, next);
  } else if (target.op === 'world') {
    const next = result(() => readWorld(w, target.need));
    w.add(`${w.call(writeVar, 'sim,0', w.constant(target.need.name), w.pack(next))};`);
  } else if (target.op === 'var') {
    const owner = ownerOf(w, target.owner);
    const next = result(() => read(w, target.field, owner));
    write(w, target.field, owner, next);
  } else if (target.op === 'tileValue') {
    const tile = value(w, target.tile);
    const [next] = result(() => readTile(w, target.need, tile));
    const [variable, cell] = tileCell(w, target.need, tile)!;
    const [min, max] = finiteRange(variable);
    w.set([cell], [encoded(w, variable, next!, w.constant(min), w.constant(max))]);
  }
}

/** What changes something: a write, a `let`, a routine, `send`, `emit` or `spawn`. */
export function effect(w: Writer, expr: Expr): Atoms {
  if (expr.op === 'spawn') return spawn(w, expr);
  if (expr.op === 'assign') assign(w, expr);
  else if (expr.op === 'let') w.set(w.locals[expr.index]!, value(w, expr.value));
  else if (expr.op === 'send' || expr.op === 'emit') {
    const to = expr.op === 'send' && scalar(w, expr.to);
    const data = dataOf(w, expr.data);
    const event = w.constant(expr.event);
    const letter =
      expr.data.length > 0 ? `{event:${event},data:${data}}` : w.constant({ event: expr.event, data: NO_DATA });
    w.add(`${w.call('budget.effect')};`);
    w.add(to ? `sim.mail.send(${to},${letter});` : `if(sim.trace.wanted.emit)sim.trace.emit(s,${event},${data});`);
  } else if (expr.op === 'routine' && expr.callable.is === 'routine') {
    const { callable } = expr;
    const { upheavals } = w;
    const args = expr.args.map((arg) => value(w, arg));
    if (w.hasRoomFor(callable.cost)) w.framed(args, () => items(w, callable.actions, upheavals));
    else {
      w.add(`${callOwn(w, callable, UNRANKED, args)};`);
      w.upheaval();
    }
  }
  return [];
}
