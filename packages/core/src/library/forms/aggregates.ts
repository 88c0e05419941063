import { value } from '../../engines/compiler/expressions.ts';
import {
  arithmetic as compileArithmetic,
  countVisits,
  forEachPresent,
  forEachValue,
  valuesOf,
} from '../../engines/compiler/operations.ts';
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
  elementOf,
  ERROR,
  holdsSlots,
  isVector,
  MISSING_TILE,
  NOBODY,
  NUMBER,
  TILE_OR_NULL,
  VECTOR,
  type SlotList,
  type Table,
  type Value,
  type Vec,
} from '../../language/model/types.ts';
import { workOfExpr } from '../../language/model/work.ts';
import type { SyntaxOf } from '../../language/syntax/parse.ts';
import { elementsOf, noneFound } from '../../runtime/operations/elements.ts';
import { arithmetic, stillThere } from '../../runtime/operations/operations.ts';
import { FIRST_ONLY, RANKED, UNRANKED, type Order } from '../../runtime/operations/ranking.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import type { Form } from '../define/library.ts';

type Node = ExprOf<'aggregate'>;

function checkAggregate(site: Site, syntax: SyntaxOf<'call'>, name: Aggregate, set: Expr): Expr {
  const element = isBroken(set) ? ERROR : elementOf(set.type);
  if (!element)
    return mistake(
      site,
      set,
      'wrong-type',
      `${name}() takes a set, such as a sense, or a list, table or memory, not ${describeType(set.type)}.`,
    );
  const each = inner(site, { may: 'read', what: `the second argument of ${name}()` });
  const it = declareLocal(each, 'it', element);
  const before = site.frame.cost;
  let body = syntax.args[1] && checkExpr(each, syntax.args[1]);
  let type = name === 'any' ? BOOLEAN : name === 'count' ? NUMBER : set.type.isSensed ? TILE_OR_NULL : element;
  if (name === 'sum' || name === 'mean') {
    type = isBroken(body!) ? ERROR : isVector(body!.type) ? VECTOR : NUMBER;
    body = coerce(each, body!, type, `What ${name}() adds up`);
  } else if (body) body = coerce(each, body, BOOLEAN, `The test of ${name}()`);
  return node(syntax, type, { op: 'aggregate', name, set, it, body, weight: weightOf(site.frame.cost - before) });
}

const ownSense = (set: Expr): Sense | undefined =>
  set.op === 'call' && !set.owner && set.callable.is === 'sense' ? set.callable : undefined;

/** Whether nobody can have left the set since it was made. */
const isFresh = (set: Expr): boolean =>
  (set.op === 'call' && set.callable.is === 'sense') || set.op === 'members' || set.op === 'var';

function orderFor({ name, set, body }: Node, { space }: Simulation): Order {
  if (name === 'pick' || (name === 'first' && body)) return RANKED;
  // Nearest first, the game is soon done with being asked who can be seen.
  const asksGame = space.bodies && set.op === 'call' && set.callable.is === 'sense' && set.callable.visible;
  return name === 'first' || (name === 'any' && !body && asksGame) ? FIRST_ONLY : UNRANKED;
}

/** The size of a table is known without a list of its keys. */
const countsKeys = ({ name, set, body }: Node): boolean =>
  set.type.is === 'table' && !body && (name === 'any' || name === 'count');

function run(interpreter: Interpreter, aggregate: Node, frame: Frame): Value {
  const { name, set, it, body, weight, type } = aggregate;
  const { sim } = interpreter;
  let list = interpreter.value(set, frame, orderFor(aggregate, sim));
  if (countsKeys(aggregate)) return name === 'any' ? (list as Table).size > 0 : (list as Table).size;
  if (holdsSlots(set.type) && !isFresh(set)) list = stillThere(sim, list as SlotList);
  const elements = elementsOf(sim, set.type, list);
  const orNobody = (found: Value): Value => {
    if (type.mayBeNull) return found ?? MISSING_TILE;
    if (found === undefined && !holdsSlots(set.type)) throw noneFound(name);
    return found ?? NOBODY;
  };
  if (body) sim.budget.visit(elements.length * weight, elements.length * (1 + workOfExpr(body)), interpreter.span);
  const valueFor = (element: Value): Value => {
    frame.locals[it] = element;
    return body ? interpreter.value(body, frame) : true;
  };
  const add = (total: number | Vec, element: Value) => arithmetic(sim, '+', total, valueFor(element) as number | Vec);
  switch (name) {
    case 'pick':
      return orNobody(elements[Math.floor(sim.random(frame.self) * elements.length)]);
    case 'any':
      return elements.some(valueFor);
    case 'first':
      return orNobody(elements.find(valueFor));
    case 'count':
      return body ? elements.filter(valueFor).length : elements.length;
    case 'sum':
    case 'mean': {
      const sum = elements.reduce(add, isVector(type) ? sim.vec(0, 0) : 0);
      return name === 'mean' && elements.length > 0 ? arithmetic(sim, '/', sum, elements.length) : sum;
    }
  }
}

/** How generated code goes through what it is given. */
interface Elements {
  readonly size: string;
  /** What stands for none, as a source of the same form as `at` gives. */
  readonly none: string;
  at(index: string): string;
  /** Sets `it` to each in turn. */
  loop(body: (element: Atoms) => void): void;
}

function compileElements(w: Writer, { set, it }: Node, given: string): Elements {
  if (!holdsSlots(set.type)) {
    const values = valuesOf(w, set.type, given);
    return {
      size: `${values}.length`,
      none: 'undefined',
      at: (index) => `${values}[${index}]`,
      loop: (body) => forEachValue(w, values, elementOf(set.type)!, (element) => body((w.locals[it] = element))),
    };
  }
  const list = isFresh(set) ? given : w.hold(w.call({ stillThere }, 'sim', given), 'present');
  const sense = ownSense(set);
  return {
    size: `${list}.size`,
    none: `${NOBODY}`,
    at: (index) => `${list}.slots[${index}]`,
    loop: (body) => forEachPresent(w, list, it, sense !== undefined && !sense.from, (slot) => body([slot])),
  };
}

/** With no second argument there is no loop. */
function compileBare(w: Writer, name: Aggregate, elements: Elements): Atoms {
  const { size, none } = elements;
  if (name === 'any') return [w.hold(`${size} > 0`, name)];
  if (name === 'count') return [w.hold(size, name)];
  const place = name === 'pick' ? w.hold(`Math.floor(${w.random()} * ${size})`, 'roll') : '0';
  return [w.hold(`${size} > 0 ? ${elements.at(place)} : ${none}`, name)];
}

function compileLoop(w: Writer, { name, body, weight, type }: Node, elements: Elements): Atoms {
  const { size, none } = elements;
  countVisits(w, size, weight, 1 + workOfExpr(body!), w.span);
  const result =
    name === 'any' || name === 'first' ? [w.hold(name === 'any' ? 'false' : none, name)] : w.declare(type, name);
  elements.loop((element) => {
    const each = value(w, body!);
    if (name === 'sum' || name === 'mean') return w.set(result, compileArithmetic(w, '+', result, each));
    if (name === 'count') return w.add(`if (${each[0]}) ${result[0]}++;`);
    w.add(`
      if (${each[0]}) {
        ${result[0]} = ${name === 'any' ? 'true' : w.pack(element)};
        break;
      }
    `);
  });
  if (name === 'mean') for (const axis of result) w.add(`if (${size} > 0) ${axis} /= ${size};`);
  return result;
}

function compile(w: Writer, node: Node): Atoms {
  const { name, set, body, type } = node;
  if (countsKeys(node)) return [w.hold(`${value(w, set)[0]}.size${name === 'any' ? ' > 0' : ''}`, name)];
  const listsUsed = w.hold('scratch.listsUsed', 'listsUsed');
  const elements = compileElements(w, node, value(w, set, orderFor(node, w.sim))[0]!);
  const result = body ? compileLoop(w, node, elements) : compileBare(w, name, elements);
  w.add(`scratch.listsUsed = ${listsUsed};`);
  if (holdsSlots(set.type) || (name !== 'first' && name !== 'pick')) return result;
  if (type.mayBeNull) return w.unpack(type, `${result[0]} ?? ${w.constant(MISSING_TILE, 'missing')}`);
  w.check(`${result[0]} === undefined`, `throw ${w.use({ noneFound })}(${w.constant(name)})`);
  return w.unpack(type, result[0]!);
}

/** The words that make one value of a set, a list, a memory, or the keys of a table. */
export const aggregateForm: Form<'aggregate'> = {
  words: [
    {
      op: 'aggregate',
      name: 'any',
      args: ['set: set', 'test?: boolean'],
      returns: 'boolean',
      description: 'Whether anyone is in the set. With a test such as `it.hunger > 0.5`, only those who pass count.',
    },
    {
      op: 'aggregate',
      name: 'count',
      args: ['set: set', 'test?: boolean'],
      returns: 'number',
      description: 'How many are in the set. With a test of `it`, only those who pass count.',
    },
    {
      op: 'aggregate',
      name: 'sum',
      args: ['set: set', 'value: number or vector'],
      returns: 'number or vector',
      description: 'Adds up a value, such as `it.hunger`, over the set.',
    },
    {
      op: 'aggregate',
      name: 'mean',
      args: ['set: set', 'value: number or vector'],
      returns: 'number or vector',
      description: 'The average of a value over the set, or zero if it is empty.',
    },
    {
      op: 'aggregate',
      name: 'first',
      args: ['set: set', 'test?: boolean'],
      returns: 'creature',
      description: 'The first in the set, or the first to pass a test of `it`. It is null if there is none.',
    },
    {
      op: 'aggregate',
      name: 'pick',
      args: ['set: set'],
      returns: 'creature',
      effect: 'chance',
      description: 'A random one from the set, or null if it is empty.',
    },
  ],
  check: (site, call, name, set = checkExpr(site, call.args[0]!)) => checkAggregate(site, call, name as Aggregate, set),
  run,
  compile,
};
