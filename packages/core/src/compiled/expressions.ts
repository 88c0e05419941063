import type { Callable } from '../model/behavior.ts';
import { toTime } from '../model/duration.ts';
import type { BinaryOperator, Code, Expr, ExprOf } from '../model/expression.ts';
import { divisor, eventField, matches, membersOf, missingKey, versionOf } from '../runtime/operations.ts';
import { boundedText } from '../runtime/values.ts';
import { effect } from './effects.ts';
import { read, readTile, readWorld, timeOf } from './fields.ts';
import { aggregate, RANKED, type Order } from './sets.ts';
import { wordCall } from './words.ts';
import type { Atoms, Writer } from './writer.ts';

// Each function here writes the statements that work an expression out, in the order of reference/interpreter.ts.

export const code = (w: Writer, { span, expr }: Code): Atoms => w.at(span, () => value(w, expr));
export const scalar = (w: Writer, expr: Expr): string => value(w, expr)[0]!;

export function present(w: Writer, slot: string): string {
  if (!w.present.has(slot)) w.check(`!${w.has(slot)}`, `sim.present(${slot})`);
  return slot;
}

export const ownerOf = (w: Writer, owner: Expr | undefined): string =>
  !owner || owner.op === 'self' ? 's' : present(w, scalar(w, owner));

export const placeOf = (w: Writer, slot: string): Atoms =>
  w.places.get(slot) ?? [w.hold(w.cell('x', slot)), w.hold(w.cell('y', slot))];

export const isOf = (w: Writer, slot: string, kind: unknown): string => {
  const breed = w.cell('breed', slot);
  return `(${w.has(slot)}&&(${w.keep('[]')}[${breed}]??=sim.breeds[${breed}].is(${w.constant(kind)})))`;
};

export function arithmetic(w: Writer, operator: BinaryOperator, a: Atoms, b: Atoms): Atoms {
  if ((operator === '/' || operator === '%') && !/^\([1-9]/.test(b[0]!))
    w.check(`${b[0]}===0`, `${w.constant(divisor)}(0)`);
  return (a.length > b.length ? a : b).map((_, i) => w.hold(`${a[i] ?? a[0]}${operator}${b[i] ?? b[0]}`));
}

function binary(w: Writer, { operator, left, right }: ExprOf<'binary'>): Atoms {
  const a = value(w, left);
  const b = value(w, right);
  if (operator !== '==' && operator !== '!=') return arithmetic(w, operator, a, b);
  let equal = a.map((atom, i) => `${atom}===${b[i]}`).join('&&');
  if (left.type.is === 'creature' || left.type.is === 'null') equal += `||!${w.has(a[0]!)}&&!${w.has(b[0]!)}`;
  return [w.hold(operator === '==' ? equal : `!(${equal})`)];
}

/** Calls the function generated for a callable of the creature's own behavior. */
export function callOwn(w: Writer, callable: Callable, order: Order, args: Atoms[]): string {
  const linked = `(${w.keep()}??=engine.callable(${w.constant(callable)},s))`;
  return w.call(linked, 's', `${order}`, ...args.flat());
}

function call(w: Writer, expr: ExprOf<'call'>, order: Order): Atoms {
  const { callable, type } = expr;
  const owner = ownerOf(w, expr.owner);
  const args = expr.args.map((arg) => value(w, arg));
  if (!expr.owner && callable.is === 'formula' && w.hasRoomFor(callable.cost))
    return w.framed(args, () => code(w, callable.value));
  let source;
  if (expr.owner) {
    const version = `${w.constant(versionOf)}(sim,${owner},${w.constant(callable.name)})`;
    const linked = `(${w.keep('[]')}[${w.cell('breed', owner)}]??=engine.callable(${version},${owner}))`;
    source = w.call(linked, owner, `${order}`, ...args.flat());
  } else source = callOwn(w, callable, order, args);
  const result = w.unpack(type, source);
  if (w.meddled) w.upheaval();
  return result;
}

export function value(w: Writer, expr: Expr, order: Order = RANKED): Atoms {
  const { type } = expr;
  switch (expr.op) {
    case 'literal':
      return typeof expr.value === 'object' ? w.unpack(type, w.constant(expr.value)) : [w.constant(expr.value)];
    case 'local':
      return w.locals[expr.index]!;
    case 'self':
      return ['s'];
    case 'dt':
      return [w.constant(toTime(1, w.step))];
    case 'time':
      return [w.hold(timeOf(w, 'tick'))];
    case 'stateTime':
      return [w.hold(timeOf(w, `${w.clock}-${w.cell(`clocks[${expr.state.clock}]`)}`))];
    case 'param':
    case 'var':
      return read(w, expr.field, ownerOf(w, expr.owner));
    case 'members':
      return [w.hold(w.call(membersOf, 'sim', ownerOf(w, expr.owner)))];
    case 'call':
      return call(w, expr, order);
    case 'world':
      return readWorld(w, expr.need);
    case 'tileValue':
      return readTile(w, expr.need, value(w, expr.tile));
    case 'eventField':
      return w.unpack(type, w.call(eventField, 'sim,s,letter', w.constant(expr.name)));
    case 'axis':
      return [value(w, expr.vector)[expr.axis === 'x' ? 0 : 1]!];
    case 'lookup': {
      const table = scalar(w, expr.table);
      const key = scalar(w, expr.key);
      const found = w.hold(`${table}.get(${key})`);
      const { otherwise } = expr;
      if (otherwise) w.block(`if(${found}===undefined)`, () => w.set([found], value(w, otherwise)));
      else w.check(`${found}===undefined`, `throw ${w.constant(missingKey)}(${table},${key})`);
      return [found];
    }
    case 'position': {
      const slot = ownerOf(w, expr.creature);
      const known = expr.creature.type;
      const isBody = w.bodies.has(slot) || ('of' in known && known.of && !known.of.herd);
      return placeOf(w, isBody ? slot : w.hold(w.cell('body', slot)));
    }
    case 'not':
      return [w.hold(`!${scalar(w, expr.operand)}`)];
    case 'negate':
      return arithmetic(w, '*', value(w, expr.operand), ['(-1)']);
    case 'binary':
      return binary(w, expr);
    case 'logical': {
      const result = w.hold(scalar(w, expr.left));
      const open = expr.operator === '??' ? `!${w.has(result)}` : expr.operator === '||' ? `!${result}` : result;
      w.block(`if(${open})`, () => w.set([result], value(w, expr.right)));
      return [result];
    }
    case 'conditional': {
      const result = w.declare(type);
      w.block(`if(${scalar(w, expr.test)})`, () => w.set(result, value(w, expr.yes)));
      w.block('else', () => w.set(result, value(w, expr.no)));
      return result;
    }
    case 'template':
      return [w.hold(w.call(boundedText, 'sim', ['""', ...expr.parts.map((part) => scalar(w, part))].join('+')))];
    case 'word':
      return wordCall(w, expr);
    case 'aggregate':
      return aggregate(w, expr);
    case 'matches':
      return [w.hold(`${w.constant(matches)}(sim,${scalar(w, expr.creature)},${w.constant(expr.state)})`)];
    case 'is':
    case 'as': {
      const slot = scalar(w, expr.creature);
      return [w.hold(isOf(w, slot, expr.kind) + (expr.op === 'as' ? `?${slot}:-1` : ''))];
    }
    default:
      return effect(w, expr);
  }
}
