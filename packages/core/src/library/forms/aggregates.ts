import { value } from '../../engines/compiler/expressions.ts';
import { arithmetic as compileArithmetic, countVisits, forEachPresent } from '../../engines/compiler/operations.ts';
import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import type { Frame, Interpreter } from '../../engines/interpreter/interpreter.ts';
import type { Site } from '../../language/check/checker.ts';
import { coerce } from '../../language/check/coerce.ts';
import { checkExpr, isBroken } from '../../language/check/expressions.ts';
import { declareLocal, inner, mistake, node } from '../../language/check/scope.ts';
import type { Sense } from '../../language/model/behavior.ts';
import { weightOf, type Aggregate, type Expr, type ExprOf } from '../../language/model/expression.ts';
import {
  BOOLEAN,
  describeType,
  ERROR,
  isVector,
  NOBODY,
  NUMBER,
  VECTOR,
  type SlotList,
  type Type,
  type Value,
  type Vec,
} from '../../language/model/types.ts';
import { workOfExpr } from '../../language/model/work.ts';
import type { SyntaxOf } from '../../language/syntax/parse.ts';
import { arithmetic, stillThere } from '../../runtime/operations/operations.ts';
import { FIRST_ONLY, RANKED, UNRANKED, type Order } from '../../runtime/operations/ranking.ts';
import { slotsOf } from '../../runtime/state/scratch.ts';
import type { Form } from '../define/library.ts';

type Node = ExprOf<'aggregate'>;

function checkAggregate(site: Site, syntax: SyntaxOf<'call'>, name: Aggregate, set: Expr): Expr {
  if (set.type.is !== 'set' && !isBroken(set))
    return mistake(site, set, 'wrong-type', `${name}() takes a set, such as a sense, not ${describeType(set.type)}.`);
  const element: Type = set.type.is === 'set' ? { is: 'creature', of: set.type.of } : ERROR;
  const each = inner(site, { may: 'read', what: `the second argument of ${name}()` });
  const it = declareLocal(each, 'it', element);
  const before = site.frame.cost;
  let body = syntax.args[1] && checkExpr(each, syntax.args[1]);
  let type = name === 'any' ? BOOLEAN : name === 'count' ? NUMBER : element;
  if (name === 'sum' || name === 'mean') {
    type = isBroken(body!) ? ERROR : isVector(body!.type) ? VECTOR : NUMBER;
    body = coerce(each, body!, type, `What ${name}() adds up`);
  } else if (body) body = coerce(each, body, BOOLEAN, `The test of ${name}()`);
  return node(syntax, type, { op: 'aggregate', name, set, it, body, weight: weightOf(site.frame.cost - before) });
}

const ownSense = (set: Expr): Sense | undefined =>
  set.op === 'call' && !set.owner && set.callable.is === 'sense' ? set.callable : undefined;

/** Whether nobody can have left the set since it was made. */
const isFresh = (set: Expr): boolean => (set.op === 'call' && set.callable.is === 'sense') || set.op === 'members';

const orderFor = ({ name, body }: Node): Order =>
  name === 'pick' ? RANKED : name !== 'first' ? UNRANKED : body ? RANKED : FIRST_ONLY;

function run(interpreter: Interpreter, aggregate: Node, frame: Frame): Value {
  const { name, set, it, body, weight, type } = aggregate;
  const { sim } = interpreter;
  const list = interpreter.value(set, frame, orderFor(aggregate)) as SlotList;
  const slots = slotsOf(isFresh(set) ? list : stillThere(sim, list));
  if (body) sim.budget.visit(slots.length * weight, slots.length * (1 + workOfExpr(body)), interpreter.span);
  const valueFor = (slot: number): Value => {
    frame.locals[it] = slot;
    return body ? interpreter.value(body, frame) : true;
  };
  const add = (total: number | Vec, slot: number) => arithmetic(sim, '+', total, valueFor(slot) as number | Vec);
  switch (name) {
    case 'pick':
      return slots[Math.floor(sim.random(frame.self) * slots.length)] ?? NOBODY;
    case 'any':
      return slots.some(valueFor);
    case 'first':
      return slots.find(valueFor) ?? NOBODY;
    case 'count':
      return slots.filter(valueFor).length;
    case 'sum':
    case 'mean': {
      const sum = slots.reduce(add, isVector(type) ? sim.vec(0, 0) : 0);
      return name === 'mean' && slots.length > 0 ? arithmetic(sim, '/', sum, slots.length) : sum;
    }
  }
}

/** With no second argument there is no loop. */
function compileBare(w: Writer, name: Aggregate, list: string): Atoms {
  if (name === 'any') return [w.hold(`${list}.size > 0`, name)];
  if (name === 'count') return [w.hold(`${list}.size`, name)];
  const place = name === 'pick' ? w.hold(`Math.floor(${w.random()} * ${list}.size)`, 'roll') : '0';
  return [w.hold(`${list}.size > 0 ? ${list}.slots[${place}] : ${NOBODY}`, name)];
}

function compileLoop(w: Writer, { name, it, body, weight, type }: Node, list: string, areBodies: boolean): Atoms {
  countVisits(w, list, weight, 1 + workOfExpr(body!), w.span);
  const result =
    name === 'any' || name === 'first' ? [w.hold(name === 'any' ? 'false' : `${NOBODY}`, name)] : w.declare(type, name);
  forEachPresent(w, list, it, areBodies, (slot) => {
    const each = value(w, body!);
    if (name === 'sum' || name === 'mean') return w.set(result, compileArithmetic(w, '+', result, each));
    if (name === 'count') return w.add(`if (${each[0]}) ${result[0]}++;`);
    w.add(`
      if (${each[0]}) {
        ${result[0]} = ${name === 'any' ? 'true' : slot};
        break;
      }
    `);
  });
  if (name === 'mean') for (const axis of result) w.add(`if (${list}.size > 0) ${axis} /= ${list}.size;`);
  return result;
}

function compile(w: Writer, node: Node): Atoms {
  const { name, set, body } = node;
  const listsUsed = w.hold('scratch.listsUsed', 'listsUsed');
  let list = value(w, set, orderFor(node))[0]!;
  const sense = ownSense(set);
  if (!isFresh(set)) list = w.hold(w.call({ stillThere }, 'sim', list), 'present');
  const result = body ? compileLoop(w, node, list, sense !== undefined && !sense.from) : compileBare(w, name, list);
  w.add(`scratch.listsUsed = ${listsUsed};`);
  return result;
}

/** The words that make one value of a set. */
export const aggregateForm: Form<'aggregate'> = {
  words: [
    {
      op: 'aggregate',
      name: 'any',
      args: ['set: set', 'test?: boolean'],
      returns: 'boolean',
      description: 'Whether the set has anyone, or anyone for whom a test of `it` holds.',
    },
    {
      op: 'aggregate',
      name: 'count',
      args: ['set: set', 'test?: boolean'],
      returns: 'number',
      description: 'How many are in the set, or how many pass a test of `it`.',
    },
    {
      op: 'aggregate',
      name: 'sum',
      args: ['set: set', 'value: number or vector'],
      returns: 'number or vector',
      description: 'Adds up a value of `it` over the set.',
    },
    {
      op: 'aggregate',
      name: 'mean',
      args: ['set: set', 'value: number or vector'],
      returns: 'number or vector',
      description: 'The mean of a value of `it` over the set; zero if it is empty.',
    },
    {
      op: 'aggregate',
      name: 'first',
      args: ['set: set', 'test?: boolean'],
      returns: 'creature',
      description: 'The first of the set, or the first to pass a test of `it`; null if there is none.',
    },
    {
      op: 'aggregate',
      name: 'pick',
      args: ['set: set'],
      returns: 'creature',
      effect: 'chance',
      description: 'One of the set, by chance; null if it is empty.',
    },
  ],
  check: (site, call, name, set = checkExpr(site, call.args[0]!)) => checkAggregate(site, call, name as Aggregate, set),
  run,
  compile,
};
