import type { Span } from '../diagnostics/span.ts';
import type { Callable, Sense } from '../model/behavior.ts';
import { toTime } from '../model/duration.ts';
import { type Code, type Expr, type ExprOf, type NamedExpr } from '../model/expression.ts';
import { NOBODY, type Data, type SlotList, type Table, type Value, type Vec } from '../model/types.ts';
import { Fault, finite } from '../runtime/fault.ts';
import type { Letter } from '../runtime/mail.ts';
import {
  arithmetic,
  eventField,
  isOf,
  matches,
  membersOf,
  missingKey,
  positionOf,
  versionOf,
} from '../runtime/operations.ts';
import { push, slotsOf } from '../runtime/scratch.ts';
import { rank } from '../runtime/senses.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { profileToSpawn, spawnFromAction, stateNamed } from '../runtime/spawn.ts';
import { boundedText, readTile, readVar, readWorld, toData } from '../runtime/values.ts';

/** Whose expression is running, with its locals. */
export interface Frame {
  readonly self: number;
  readonly locals: Value[];
  readonly letter?: Letter;
}

/** Works out expressions by walking them. It defines what they mean. */
export abstract class Interpreter {
  protected readonly sim: Simulation;
  private span: Span | undefined;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  code(code: Code, frame: Frame): Value {
    const outer = this.span;
    this.span = code.span;
    try {
      return this.value(code.expr, frame);
    } catch (error) {
      if (error instanceof Fault) error.span ??= code.span;
      throw error;
    } finally {
      this.span = outer;
    }
  }

  /** A formula or a sense. A sense comes in the index's order unless `ranked`. */
  call(callable: Callable, self: number, args: Value[], ranked = true): Value {
    const frame = { self, locals: args };
    return callable.is === 'sense'
      ? this.sense(callable, frame, ranked)
      : callable.is === 'formula'
        ? this.code(callable.value, frame)
        : undefined;
  }

  /** `ranked` is false where the order of a set cannot matter, or only for the rounding of a sum. */
  value(expr: Expr, frame: Frame, ranked = true): Value {
    const { sim } = this;
    const { self } = frame;
    switch (expr.op) {
      case 'literal':
        return expr.value;
      case 'local':
        return frame.locals[expr.index];
      case 'self':
        return self;
      case 'dt':
        return sim.breedOf(self).dt;
      case 'time':
        return toTime(sim.tick, sim.breedOf(self).step);
      case 'stateTime':
        return toTime(sim.clock - sim.store.clocks[expr.state.clock]![self]!, sim.breedOf(self).step);
      case 'param':
        return sim.breedOf(this.owner(expr.owner, frame)).params[expr.field.cell.index];
      case 'var':
        return readVar(sim, this.owner(expr.owner, frame), expr.field);
      case 'members':
        return membersOf(sim, this.owner(expr.owner, frame));
      case 'call': {
        const owner = this.owner(expr.owner, frame);
        const args = expr.args.map((arg) => this.value(arg, frame));
        return this.call(expr.owner ? versionOf(sim, owner, expr.callable.name) : expr.callable, owner, args, ranked);
      }
      case 'world':
        return readWorld(sim, expr.need);
      case 'tileValue':
        return readTile(sim, self, this.value(expr.tile, frame) as Vec, expr.need);
      case 'eventField':
        return eventField(sim, self, frame.letter!, expr.name);
      case 'axis':
        return (this.value(expr.vector, frame) as Vec)[expr.axis];
      case 'lookup': {
        const table = this.value(expr.table, frame) as Table;
        const key = this.value(expr.key, frame) as string;
        if (!table.has(key) && !expr.otherwise) throw missingKey(table, key);
        return table.get(key) ?? this.value(expr.otherwise!, frame);
      }
      case 'position':
        return positionOf(sim, this.owner(expr.creature, frame));
      case 'not':
        return !this.value(expr.operand, frame);
      case 'negate':
        return arithmetic(sim, '*', this.value(expr.operand, frame) as number | Vec, -1);
      case 'binary':
        return this.binary(expr, this.value(expr.left, frame), this.value(expr.right, frame));
      case 'logical': {
        const left = this.value(expr.left, frame);
        const settles = expr.operator === '??' ? sim.store.has(left as number) : left === (expr.operator === '||');
        return settles ? left : this.value(expr.right, frame);
      }
      case 'conditional':
        return this.value(this.value(expr.test, frame) ? expr.yes : expr.no, frame);
      case 'template':
        return boundedText(sim, expr.parts.map((part) => this.value(part, frame) as string).join(''));
      case 'word':
        return expr.word.run(
          sim,
          self,
          ...(expr.args.map((arg) => this.value(arg, frame, expr.word.ranks ?? false)) as never[]),
        ) as Value;
      case 'aggregate':
        return this.aggregate(expr, frame);
      case 'matches':
        return matches(sim, this.value(expr.creature, frame) as number, expr.state);
      case 'is':
      case 'as': {
        const slot = this.value(expr.creature, frame) as number;
        const is = isOf(sim, slot, expr.kind);
        return expr.op === 'is' ? is : is ? slot : NOBODY;
      }
      case 'send':
      case 'emit': {
        const to = expr.op === 'send' ? (this.value(expr.to, frame) as number) : self;
        const data = this.data(expr.data, frame);
        sim.budget.effect();
        if (expr.op === 'send') sim.mail.send(to, { event: expr.event, data });
        else sim.trace.emit(self, expr.event, data);
        return undefined;
      }
      case 'spawn':
        return this.spawn(expr, frame);
      default:
        return this.statement(expr, frame);
    }
  }

  /** `let`, a write or a routine. */
  protected abstract statement(expr: Expr, frame: Frame): undefined;

  protected owner(owner: Expr | undefined, frame: Frame): number {
    if (!owner) return frame.self;
    return owner.op === 'self' ? frame.self : this.sim.present(this.value(owner, frame) as number);
  }

  private binary({ operator, left }: ExprOf<'binary'>, a: Value, b: Value): Value {
    switch (operator) {
      case '<':
        return (a as number) < (b as number);
      case '<=':
        return (a as number) <= (b as number);
      case '>':
        return (a as number) > (b as number);
      case '>=':
        return (a as number) >= (b as number);
      case '==':
      case '!=': {
        const { store } = this.sim;
        let equal = a === b;
        if (left.type.is === 'creature' || left.type.is === 'null')
          equal ||= !store.has(a as number) && !store.has(b as number);
        else if (typeof a === 'object') equal = (a as Vec).x === (b as Vec).x && (a as Vec).y === (b as Vec).y;
        return equal === (operator === '==');
      }
      default:
        return arithmetic(this.sim, operator, a as number | Vec, b as number | Vec);
    }
  }

  protected sense(sense: Sense, frame: Frame, ranked: boolean): SlotList {
    const { sim } = this;
    const { self, locals } = frame;
    const { x, y } = sense.around ? (this.code(sense.around, frame) as Vec) : positionOf(sim, self);
    const range = sense.within ? (this.code(sense.within, frame) as number) : Infinity;
    const found = sim.list();
    if (!sense.from) sim.index.query(sense.of, x, y, range, self, found);
    else {
      for (const slot of slotsOf(this.code(sense.from, frame) as SlotList)) {
        const near = range >= 0 && sim.index.inRange(x, y, sim.population.bodyOf(slot), range);
        if (near && slot !== self && sim.store.has(slot) && sim.breedOf(slot).is(sense.of)) push(found, slot);
      }
    }
    sim.budget.visit(found.size * sense.weight);
    const candidates = slotsOf(found);
    const keys: number[][] = [];
    found.size = 0;
    for (const slot of candidates) {
      locals[sense.it] = slot;
      if (sense.where && !this.code(sense.where, frame)) continue;
      push(found, slot);
      if (ranked) keys.push(sense.orderBy.map((key) => finite(this.code(key, frame) as number)));
    }
    if (ranked) rank(sim, found, keys, x, y);
    return found;
  }

  private aggregate({ name, set, it, body, weight, type }: ExprOf<'aggregate'>, frame: Frame): Value {
    const { sim } = this;
    const slots = slotsOf(this.value(set, frame, name === 'first' || name === 'pick') as SlotList).filter((slot) =>
      sim.store.has(slot),
    );
    if (name === 'pick') return slots[Math.floor(sim.random(frame.self) * slots.length)] ?? NOBODY;
    if (body) sim.budget.visit(slots.length * weight);
    const valueFor = (slot: number): Value => {
      frame.locals[it] = slot;
      return body ? this.value(body, frame) : true;
    };
    if (name === 'any') return slots.some(valueFor);
    if (name === 'first') return slots.find(valueFor) ?? NOBODY;
    if (name === 'count') return slots.filter(valueFor).length;
    const sum = slots.reduce<number | Vec>(
      (total, slot) => arithmetic(sim, '+', total, valueFor(slot) as number | Vec),
      type.is === 'number' ? 0 : sim.vec(0, 0),
    );
    return name === 'mean' && slots.length > 0 ? arithmetic(sim, '/', sum, slots.length) : sum;
  }

  private data(fields: readonly NamedExpr[], frame: Frame): Record<string, Data> {
    return Object.fromEntries(
      fields.map(({ name, value }) => [name, toData(this.sim, value.type, this.value(value, frame))]),
    );
  }

  private spawn(expr: ExprOf<'spawn'>, frame: Frame): number {
    const profile = profileToSpawn(
      this.sim,
      expr.species.type.is === 'creature'
        ? this.owner(expr.species, frame)
        : (this.value(expr.species, frame) as string),
    );
    const count = expr.count ? finite(this.value(expr.count, frame) as number) : 1;
    const { members } = expr;
    const request = {
      at: expr.at && (this.value(expr.at, frame) as Vec),
      territory: expr.territory && this.owner(expr.territory, frame),
      members:
        members &&
        (members.type.is === 'number' ? { data: this.value(members, frame) as number } : this.owner(members, frame)),
      state: expr.state === undefined ? undefined : stateNamed(profile, expr.state),
      vars: new Map(expr.vars.map(({ name, value }) => [name, this.value(value, frame)])),
    };
    let last = NOBODY;
    for (let made = 1; made <= count; made++)
      last = spawnFromAction(this.sim, frame.self, profile, request, this.span!);
    return last;
  }
}
