import type { Span } from '../diagnostics/span.ts';
import type { Behavior } from '../model/behavior.ts';
import { inUnit } from '../model/duration.ts';
import type { Type } from '../model/types.ts';
import type { Duration } from '../model/world.ts';
import { Fault, finite } from '../runtime/fault.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { GONE } from '../runtime/store.ts';
import { subjects } from '../words/vocabulary.ts';

export const builtIn = new Set(subjects.flatMap(({ words }) => words));

/** A value in generated code: one name or literal, two for a vector or tile, none for nothing. */
export type Atoms = readonly string[];
export type Routine = (...args: unknown[]) => unknown;
/** Binds generated code to one world. */
export type Factory = (sim: Simulation, engine: unknown) => Routine;

export const isPair = ({ is }: Type): boolean => is === 'vector' || is === 'tile';
export const namesIn = (source: string): Set<string> => new Set(source.match(/[\w$]+/g));

/** Past this many lines, a function calls formulas and routines in place of taking them in: V8 will not optimize a huge one. */
const ROOM = 1200;
const CHEAP = 80;

let pinnedSoFar = 0;

function located(error: unknown, span: Span | undefined): unknown {
  if (error instanceof Fault) error.span ??= span;
  return error;
}

/**
 * Collects the source of one function. Content's strings reach it only through `constant`. In that source, `s` is the
 * running creature's slot, `own` its `Breed.numbers`, and `at` says which expression a fault belongs to.
 */
export class Writer {
  readonly sim: Simulation;
  readonly behavior: Behavior;
  readonly step: Duration;
  /** The game has words of its own, and those may do anything to the world. */
  readonly meddled: boolean;
  lines: string[] = [];
  locals: Atoms[] = [];
  /** Atoms that hold a creature which is known to be there. */
  readonly present = new Set<string>();
  /** Atoms that hold a creature which is no member, and so has a place of its own. */
  readonly bodies = new Set(['s']);
  /** Positions that have been read already, while nothing can move. */
  places = new Map<string, Atoms>();
  /** The columns and parameters cannot change while it runs, and it is thrown away when the store grows. */
  pinned = false;
  /** The statement that gives up once the creature is removed. */
  leave = 'return';
  clock = 'sim.clock';
  /** Counts of what was written: what may fault, what uses the turn's budget or scratch, and what may change anything. */
  faults = 0;
  calls = 0;
  upheavals = 0;
  private span = 0;
  private names = 0;
  private readonly spans: (Span | undefined)[] = [undefined];
  private readonly constants = new Map<unknown, string>();
  private readonly columns = new Map<string, string>();
  private readonly kept: string[] = [];

  /** Of `sim`, only what follows from its plan may shape the code, which other worlds of that plan share. */
  constructor(sim: Simulation, behavior: Behavior) {
    this.sim = sim;
    this.behavior = behavior;
    this.step = inUnit(sim.plan.step, behavior.unit);
    this.meddled = [...sim.model.vocabulary.values()].flat().some((word) => !builtIn.has(word));
  }

  add(line: string): void {
    this.lines.push(line);
  }

  name(): string {
    return `v${this.names++}`;
  }

  hold(source: string): string {
    const name = this.name();
    this.add(`let ${name}=${source};`);
    return name;
  }

  /** Names for a value that is not known yet. */
  declare(type: Type): string[] {
    return isPair(type) ? [this.hold('0'), this.hold('0')] : [this.hold('0')];
  }

  set(names: Atoms, values: Atoms): void {
    names.forEach((name, i) => this.add(`${name}=${values[i]};`));
  }

  block(head: string, body: () => unknown): void {
    this.add(`${head}{`);
    body();
    this.add('}');
  }

  constant(value: unknown): string {
    if (typeof value === 'number') return Object.is(value, -0) ? '(-0)' : `(${value})`;
    if (typeof value === 'boolean' || value === undefined) return `${value}`;
    if (!this.constants.has(value)) this.constants.set(value, `k${this.constants.size}`);
    return this.constants.get(value)!;
  }

  /** A variable that lasts as long as the world. */
  keep(source = 'undefined'): string {
    const name = this.name();
    this.kept.push(`var ${name}=${source};`);
    return name;
  }

  /** An entry of one of the store's columns, such as `numbers[3]`. */
  cell(column: string, slot = 's'): string {
    if (!this.columns.has(column)) this.columns.set(column, `c${this.columns.size}`);
    return `${this.columns.get(column)}[${slot}]`;
  }

  has(slot: string): string {
    return this.present.has(slot) ? 'true' : `(${slot}>=0&&${this.cell('status', slot)}<${GONE})`;
  }

  /** The source of a call into the runtime. */
  call(callee: unknown, ...args: string[]): string {
    this.faults++;
    this.calls++;
    return `${typeof callee === 'string' ? callee : this.constant(callee)}(${args.join()})`;
  }

  /** Runs `fault`, which throws, if `test` holds. */
  check(test: string, fault: string): void {
    this.faults++;
    this.add(`if(${test})${fault};`);
  }

  finite(value: string): string {
    this.check(`${value}-${value}!==0`, `${this.constant(finite)}(${value})`);
    return value;
  }

  /** After something that may have removed the creature, or grown the store. */
  upheaval(): void {
    this.upheavals++;
    this.add(this.rebind);
  }

  get rebind(): string {
    return this.pinned ? '' : 'if(capacity!==store.capacity)bind();';
  }

  /** An entry of the running creature's `Breed.numbers`. */
  own(index: number): string {
    return this.pinned ? `own${index}` : `own[${index}]`;
  }

  unpack(type: Type, source: string): Atoms {
    const value = this.hold(source);
    return isPair(type) ? [this.hold(`${value}.x`), this.hold(`${value}.y`)] : [value];
  }

  pack(value: Atoms): string {
    return value.length > 1 ? this.call('sim.vec', ...value) : `${value[0]}`;
  }

  /** Faults in what `write` writes belong to `span`. */
  at<T>(span: Span, write: () => T): T {
    const outer = this.span;
    this.add(`at=${(this.span = this.spans.push(span) - 1)};`);
    const result = write();
    this.add(`at=${(this.span = outer)};`);
    return result;
  }

  get where(): string {
    return this.constant(this.spans[this.span]);
  }

  /** Writes with other locals. */
  framed<T>(locals: Atoms[], write: () => T): T {
    const outer = this.locals;
    this.locals = locals;
    const result = write();
    this.locals = outer;
    return result;
  }

  hasRoomFor(cost: number): boolean {
    return cost <= CHEAP && this.lines.length < ROOM;
  }

  /** `caught` ends the function after a fault, which is `error`. */
  finish(parameters: Atoms, start = '', caught = 'throw error'): Factory {
    const body = this.lines.join('\n');
    const own = [...namesIn(body)].flatMap((name) => (/^own\d/.test(name) ? `,${name}=own[${name.slice(3)}]` : []));
    if (/\bown/.test(body)) start += `const own=sim.breeds[${this.cell('breed')}].numbers${own.join('')};`;
    const locate = `error=${this.constant(located)}(error,${this.constant(this.spans)}[at]);`;
    const columns = Array.from(this.columns, ([column, name]) => `${name}=store.${column}`).join();
    // V8 builds constants into a function's machine code only if no other closure was made from the same text.
    const binding = this.pinned
      ? `const ${columns};${++pinnedSoFar};`
      : `var ${['capacity', ...this.columns.values()].join()};function bind(){capacity=store.capacity;${columns}}`;
    const source = `"use strict";
${this.pinned ? 'const' : 'var'} [${[...this.constants.values()].join()}]=constants,{store,scratch,budget,index,space}=sim;
${this.kept.join('')}${binding}
return function(${parameters.join()}){${this.rebind}let at=0;const tick=sim.tick|0;${start}
try{${body}}catch(error){${locate}${caught}}}`;
    // oxlint-disable-next-line typescript/no-implied-eval
    const make = new Function('constants', 'sim', 'engine', source) as (...args: unknown[]) => Routine;
    return make.bind(undefined, [...this.constants.keys()]);
  }
}
