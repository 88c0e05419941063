import type { Sense } from '../model/behavior.ts';
import type { Code, Expr, ExprOf } from '../model/expression.ts';
import type { SlotList, Table, Value, Vec } from '../model/types.ts';
import type { Frame } from '../reference/interpreter.ts';
import { draw } from '../runtime/chance.ts';
import { Fault } from '../runtime/fault.ts';
import { positionOf } from '../runtime/operations.ts';
import { slotsOf } from '../runtime/scratch.ts';
import { readVar } from '../runtime/values.ts';
import type { Candidate, Roll } from './explanation.ts';
import { QuietRunner } from './quiet.ts';
import { termOf, type Reading } from './term.ts';
import { describe, labelOf } from './wording.ts';

const MOST_READINGS = 1500;
const MOST_ACCEPTED = 8;
const MOST_REJECTED = 4;

/** Ends a peek at something that cannot be known without taking the step. */
class Unknown extends Error {}

const rolls = (expr: Expr): boolean =>
  (expr.op === 'word' && expr.word.effect === 'chance') || (expr.op === 'aggregate' && expr.name === 'pick');
const isChance = (expr: Expr): expr is ExprOf<'word'> => expr.op === 'word' && expr.word.name === 'chance';

const withoutOrigins = (reading: Reading): Reading => ({
  ...reading,
  parts: reading.expr.op === 'local' ? [] : reading.parts.map(withoutOrigins),
});

/** Works out expressions as the reference engine does, and keeps a reading of each part. */
export class Tracer extends QuietRunner {
  private open: Reading[] = [];
  private source: Code | undefined;
  private left = 0;
  private muted = false;
  private peeking = false;
  private listing = false;
  /** For each frame, how each of its temporaries was worked out. */
  private readonly lets = new WeakMap<Value[], Reading[]>();

  /** Whether to keep a reading of a guard or an action that is about to run. It is filled in as that runs. */
  protected keeps(_reading: Reading): boolean {
    return true;
  }

  override code(code: Code, frame: Frame): Value {
    const outer = this.source;
    this.source = code;
    try {
      return super.code(code, frame);
    } finally {
      this.source = outer;
    }
  }

  /** What an expression would give now. It draws no chance, uses no budget and cannot fault. */
  peek(code: Code, frame: Frame): Reading {
    const { open, left } = this;
    const holder: Reading = { expr: code.expr, code, parts: [], tested: false };
    this.open = [holder];
    this.left = MOST_READINGS;
    this.attempt(() => this.code(code, { ...frame, locals: [...frame.locals] }));
    this.open = open;
    this.left = left;
    return holder.parts[0] ?? holder;
  }

  override value(expr: Expr, frame: Frame, ranked = true): Value {
    // A creature used as a place is shown as the creature.
    if (this.muted || (expr.op === 'position' && this.open.length > 0)) return this.work(expr, frame, ranked);
    const parent = this.open.at(-1);
    const reading: Reading = { expr, code: this.source!, parts: [], tested: !this.peeking };
    if (!parent) this.left = MOST_READINGS;
    const isBody = parent?.expr.op === 'aggregate' && parent.expr.body === expr;
    const kept = parent ? this.left-- > 0 && !(isBody && parent.parts.length > MOST_ACCEPTED) : this.keeps(reading);
    if (!kept) return this.mute(() => this.work(expr, frame, ranked));
    if (isBody) reading.about = labelOf(this.sim, frame.locals[(parent.expr as ExprOf<'aggregate'>).it] as number);
    parent?.parts.push(reading);
    this.open.push(reading);
    try {
      const value = this.work(expr, frame, ranked);
      this.note(reading, frame, value);
      return value;
    } catch (error) {
      if (error instanceof Fault && !this.peeking) reading.fault = error.message;
      throw error;
    } finally {
      this.open.pop();
    }
  }

  protected override sense(sense: Sense, frame: Frame, ranked: boolean): SlotList {
    const reading = this.open.at(-1);
    if (!this.muted && !this.listing && reading) {
      this.listing = true;
      this.attempt(() => this.listCandidates(reading, sense, { self: frame.self, locals: [...frame.locals] }));
      this.listing = false;
    }
    return this.mute(() => super.sense(sense, frame, ranked));
  }

  private work(expr: Expr, frame: Frame, ranked: boolean): Value {
    if (!this.muted && expr.op === 'logical' && expr.operator !== '??') return this.chain(expr, frame);
    if (!this.peeking) return super.value(expr, frame, ranked);
    if (isChance(expr)) {
      const odds = this.value(expr.args[0]!, frame) as number;
      if (!this.muted) this.open.at(-1)!.roll = { odds };
      if (odds <= 0 || odds >= 1) return odds >= 1;
    }
    const unknown =
      rolls(expr) ||
      (expr.op === 'eventField' && !frame.letter) ||
      (expr.op === 'local' && frame.locals[expr.index] === undefined) ||
      (expr.op === 'stateTime' && !this.isActive(expr.state, frame.self));
    if (unknown) throw new Unknown();
    return super.value(expr, frame, ranked);
  }

  /** A clause that the creature skips is still peeked at, since it may be the next obstacle. */
  private chain({ operator, left, right }: ExprOf<'logical'>, frame: Frame): Value {
    const settling = operator === '||';
    const first = this.peeking ? this.attempt(() => this.value(left, frame)) : this.value(left, frame);
    if (first === !settling) return this.value(right, frame);
    const second = this.attempt(() => this.value(right, frame));
    if (first === settling || second === settling) return settling;
    throw new Unknown();
  }

  private note(reading: Reading, { self, locals }: Frame, value: Value): void {
    const { sim } = this;
    const { expr } = reading;
    if (expr.op === 'let') Object.assign(reading, describe(sim, expr.value.type, locals[expr.index]));
    else if (expr.op === 'assign' && expr.target.op === 'var' && !expr.target.owner)
      Object.assign(reading, describe(sim, expr.target.type, readVar(sim, self, expr.target.field)));
    else Object.assign(reading, describe(sim, expr.type, value));
    if (expr.op === 'let') this.lets.set(locals, Object.assign(this.lets.get(locals) ?? [], { [expr.index]: reading }));
    const origin = expr.op === 'local' && this.lets.get(locals)?.[expr.index];
    // Only one level deep, or temporaries that each use the last twice would double the size with every one.
    if (origin && origin.result === reading.result) reading.parts.push(...origin.parts.map(withoutOrigins));
    if (expr.op === 'param' && !expr.owner) {
      const { doc } = sim.breedOf(self).profile.params.get(expr.field.name) ?? expr.field;
      reading.setAt = (doc.get('default') ?? doc).span;
    }
    if (rolls(expr) && !this.peeking) reading.roll = this.rollOf(reading, self);
  }

  private rollOf({ expr, parts, value }: Reading, self: number): Roll {
    const { chanceKey, chanceCount } = this.sim.store;
    const drew = draw(chanceKey[self]!, chanceCount[self]!);
    const given = parts[0]?.value;
    if (isChance(expr)) return { odds: given as number, drew };
    if (expr.op === 'aggregate') return given ? { odds: 1 / (given as number), drew } : { drew };
    if (expr.op !== 'word' || expr.word.name !== 'pick' || !given) return { drew };
    const weights: Table = new Map(Object.entries(given));
    const total = [...weights.values()].reduce<number>((sum, weight) => sum + Math.max(0, weight as number), 0);
    return { odds: (weights.get(value as string) as number) / total, drew };
  }

  private listCandidates(reading: Reading, sense: Sense, frame: Frame): void {
    const { sim } = this;
    const find = (changes: Partial<Sense>) =>
      slotsOf(this.mute(() => super.sense({ ...sense, ...changes }, frame, true)));
    const inRange = find({ where: undefined, orderBy: [] });
    const accepted = new Set(find({}));
    const rejected = inRange.filter((slot) => !accepted.has(slot)).slice(0, MOST_REJECTED);
    const { around, within, where, orderBy } = sense;
    const center = around ? (this.mute(() => this.code(around, frame)) as Vec) : positionOf(sim, frame.self);
    if (within) reading.parts.push({ ...this.peek(within, frame), about: 'within', tested: reading.tested });
    reading.inRange = inRange.length;
    reading.candidates = [...[...accepted].slice(0, MOST_ACCEPTED), ...rejected].map((slot): Candidate => {
      frame.locals[sense.it] = slot;
      const isMember = !sim.breedOf(slot).profile.species;
      const { x, y } = positionOf(sim, slot);
      return {
        ...(!isMember && { creature: sim.store.id[slot] }),
        label: labelOf(sim, slot),
        ...(!isMember && sim.space.type !== 'none' && { distance: sim.index.distance(center.x, center.y, x, y) }),
        accepted: accepted.has(slot),
        ...(where && { where: termOf(this.peek(where, frame)) }),
        scores: accepted.has(slot) ? orderBy.map((key) => termOf(this.peek(key, frame))) : [],
      };
    });
  }

  private mute<T>(work: () => T): T {
    const { muted } = this;
    this.muted = true;
    try {
      return work();
    } finally {
      this.muted = muted;
    }
  }

  private attempt<T>(work: () => T): T | undefined {
    const { budget } = this.sim;
    const { turnVisits, stepVisits } = budget;
    const { peeking } = this;
    this.peeking = true;
    try {
      return work();
    } catch (error) {
      if (error instanceof Fault || error instanceof Unknown) return undefined;
      throw error;
    } finally {
      this.peeking = peeking;
      Object.assign(budget, { turnVisits, stepVisits });
    }
  }
}
