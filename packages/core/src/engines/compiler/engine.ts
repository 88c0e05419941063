import type { Behavior, Callable, Formula, Sense } from '../../language/model/behavior.ts';
import type { Item, State } from '../../language/model/chart.ts';
import { startEvent } from '../../language/model/event-names.ts';
import type { Code } from '../../language/model/expression.ts';
import { isVector, type Value, type Vec } from '../../language/model/types.ts';
import type { WorldPlan } from '../../language/model/world.ts';
import type { Engine } from '../../runtime/state/engine.ts';
import type { QueuedEvent } from '../../runtime/state/event-queues.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { ACTIVE } from '../../runtime/state/store.ts';
import { items, UNCHECKED } from './actions.ts';
import { code } from './expressions.ts';
import { link, type Factory, type Generated } from './link.ts';
import { RANKED } from './operations.ts';
import { mayPin } from './pinning.ts';
import { writeSense } from './senses.ts';
import { Transitions } from './transitions.ts';
import { writeTurns } from './turn.ts';
import { Writer, type CompilerTables } from './writer.ts';

/** Code is generated when first run, and serves every world of the same plan. */
const factories = new WeakMap<WorldPlan, WeakMap<object, Factory>>();

/** The turns of one behavior. */
interface TurnLoop {
  run: Generated;
  turnsToPin: number;
}

/** Pinned code is about a third quicker, but V8 must optimize it anew, which takes as long as this many turns. */
export const TURNS_TO_PIN = 500_000;
const START = startEvent(undefined);
const LONG_RUN = 16;

function writeExpression(w: Writer, expression: Code): Factory {
  w.add(`return ${w.pack(code(w, expression))};`);
  return link(w, { name: 'expression', parameters: ['self', 'queued'] });
}

function writeList(w: Writer, list: readonly Item[]): Factory {
  items(w, list, UNCHECKED);
  return link(w, { name: 'actions', parameters: ['self', 'queued'] });
}

function writeBody(w: Writer, callable: Callable): void {
  switch (callable.is) {
    case 'formula':
      return w.add(`return ${w.pack(code(w, callable.value))};`);
    case 'sense':
      return writeSense(w, callable);
    case 'routine':
      return items(w, callable.actions, UNCHECKED);
    default:
      return callable satisfies never;
  }
}

function writeCallable(w: Writer, callable: Callable): Factory {
  w.locals = callable.args.map(({ type }) => (isVector(type) ? [w.name('argX'), w.name('argY')] : [w.name('arg')]));
  const parameters = ['self', 'order', ...w.locals.flat()];
  writeBody(w, callable);
  return link(w, { name: callable.is, parameters });
}

/** Runs behaviors as generated code over the store's columns, and transitions from XState's remembered answers. */
export class CompiledEngine implements Engine {
  readonly name = 'compiled';
  readonly transitions: Transitions;
  private readonly sim: Simulation;
  private readonly tables: CompilerTables;
  private readonly functions = new WeakMap<object, Generated>();
  private readonly loops = new Map<Behavior, TurnLoop>();
  private loopsByArchetype: TurnLoop[] = [];

  constructor(sim: Simulation, tables: CompilerTables) {
    this.sim = sim;
    this.tables = tables;
    this.transitions = new Transitions(sim, this);
    if (!factories.has(sim.plan)) factories.set(sim.plan, new WeakMap());
    sim.store.onGrow.push(() => {
      this.loops.clear();
      this.loopsByArchetype = [];
    });
  }

  turns(slots: Int32Array, count: number): void {
    const { store } = this.sim;
    for (let i = 0; i < count;) {
      const slot = slots[i]!;
      if (store.status[slot] !== ACTIVE) {
        i++;
        continue;
      }
      const loop = (this.loopsByArchetype[store.archetype[slot]!] ??= this.loopFor(slot));
      const next = loop.run(slots, i, count) as number;
      // Only long runs of one archetype gain by pinning.
      if (next - i > LONG_RUN && loop.turnsToPin > 0 && (loop.turnsToPin -= next - i) <= 0) this.pin(loop, slot);
      i = next;
    }
  }

  start(slot: number, state: State | undefined): void {
    this.transitions.run(slot, state ? startEvent(state) : START);
  }

  evaluate(expression: Code, slot: number): Value {
    return this.expression(expression, slot)(slot) as Value;
  }

  call(callable: Formula | Sense, slot: number, args: Value[]): Value {
    const atoms = args.flatMap((arg, i) =>
      isVector(callable.args[i]!.type) ? [(arg as Vec).x, (arg as Vec).y] : [arg],
    );
    return this.callable(callable, slot)(slot, RANKED, ...atoms) as Value;
  }

  run(list: readonly Item[], slot: number): void {
    if (list.length > 0) this.list(list, slot)(slot);
  }

  forget(): void {}

  configurationsDropped(): void {
    this.transitions.clear();
  }

  dispatch(slot: number, event: string, queued?: QueuedEvent, rule?: Generated, locals?: unknown): void {
    this.transitions.run(slot, event, queued, rule, locals);
  }

  // Each of these belongs to the behavior of `slot`.

  expression(expression: Code, slot: number): Generated {
    return this.generated(expression, slot, writeExpression);
  }

  list(list: readonly Item[], slot: number): Generated {
    return this.generated(list, slot, writeList);
  }

  callable(callable: Callable, slot: number): Generated {
    return this.generated(callable, slot, writeCallable);
  }

  private loopFor(slot: number): TurnLoop {
    const { behavior } = this.sim.archetypeOf(slot);
    if (!this.loops.has(behavior))
      this.loops.set(behavior, { run: this.generated(behavior, slot, writeTurns), turnsToPin: TURNS_TO_PIN });
    return this.loops.get(behavior)!;
  }

  /** Gives a busy behavior code of this world's own, with the columns built in. */
  private pin(loop: TurnLoop, slot: number): void {
    const w = this.writerFor(slot);
    w.pinned = mayPin(w);
    if (w.pinned) loop.run = writeTurns(w)(this.sim, this);
  }

  private writerFor(slot: number): Writer {
    return new Writer(this.sim, this.tables, this.sim.archetypeOf(slot).behavior);
  }

  private generated<T extends object>(part: T, slot: number, write: (w: Writer, part: T) => Factory): Generated {
    let generated = this.functions.get(part);
    if (generated) return generated;
    const { sim } = this;
    const known = factories.get(sim.plan)!;
    if (!known.has(part)) known.set(part, write(this.writerFor(slot), part));
    this.functions.set(part, (generated = known.get(part)!(sim, this)));
    return generated;
  }
}
