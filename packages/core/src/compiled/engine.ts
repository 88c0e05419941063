import { startEvent } from '../machine/event-names.ts';
import type { Behavior, Callable } from '../model/behavior.ts';
import type { Item, State } from '../model/chart.ts';
import type { Code } from '../model/expression.ts';
import type { Value, Vec } from '../model/types.ts';
import type { WorldPlan } from '../model/world.ts';
import type { Engine } from '../runtime/engine.ts';
import type { Letter } from '../runtime/mail.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { ACTIVE } from '../runtime/store.ts';
import { items } from './actions.ts';
import { code } from './expressions.ts';
import { mayPin } from './pinning.ts';
import { RANKED, sense } from './sets.ts';
import { Transitions } from './transitions.ts';
import { turns } from './turn.ts';
import { isPair, Writer, type Factory, type Routine } from './writer.ts';

/** Code is generated when first run, and serves every world of the same plan. */
const factories = new WeakMap<WorldPlan, WeakMap<object, Factory>>();

/** The turns of one behavior. */
interface Taker {
  run: Routine;
  turnsToPin: number;
}

/** Pinned code is about a third quicker, but V8 must optimize it anew, which takes as long as this many turns. */
export const TURNS_TO_PIN = 500_000;
const START = startEvent(undefined);
const LONG_RUN = 16;

function writeExpression(w: Writer, expression: Code): Factory {
  w.add(`return ${w.pack(code(w, expression))}`);
  return w.finish(['s', 'letter']);
}

function writeList(w: Writer, list: readonly Item[]): Factory {
  items(w, list, -1);
  return w.finish(['s', 'letter']);
}

function writeCallable(w: Writer, callable: Callable): Factory {
  w.locals = callable.args.map(({ type }) => (isPair(type) ? [w.name(), w.name()] : [w.name()]));
  const parameters = ['s', 'order', ...w.locals.flat()];
  if (callable.is === 'sense') sense(w, callable);
  else if (callable.is === 'routine') items(w, callable.actions, -1);
  else w.add(`return ${w.pack(code(w, callable.value))}`);
  return w.finish(parameters);
}

/** Runs behaviors as generated code over the store's columns, and transitions from XState's remembered answers. */
export class CompiledEngine implements Engine {
  readonly name = 'compiled';
  readonly transitions: Transitions;
  private readonly sim: Simulation;
  private readonly routines = new WeakMap<object, Routine>();
  private readonly takers = new Map<Behavior, Taker>();
  private takersByBreed: Taker[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
    this.transitions = new Transitions(sim, this);
    if (!factories.has(sim.plan)) factories.set(sim.plan, new WeakMap());
    sim.store.onGrow.push(() => {
      this.takers.clear();
      this.takersByBreed = [];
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
      const taker = (this.takersByBreed[store.breed[slot]!] ??= this.takerFor(slot));
      const next = taker.run(slots, i, count) as number;
      // Only long runs of one breed gain by pinning.
      if (next - i > LONG_RUN && taker.turnsToPin > 0 && (taker.turnsToPin -= next - i) <= 0) this.pin(taker, slot);
      i = next;
    }
  }

  start(slot: number, state: State | undefined): void {
    this.transitions.run(slot, state ? startEvent(state) : START);
  }

  evaluate(expression: Code, slot: number): Value {
    return this.expression(expression, slot)(slot) as Value;
  }

  call(callable: Callable, slot: number, args: Value[]): Value {
    if (callable.is === 'routine') return undefined;
    const atoms = args.flatMap((arg, i) => (isPair(callable.args[i]!.type) ? [(arg as Vec).x, (arg as Vec).y] : [arg]));
    return this.callable(callable, slot)(slot, RANKED, ...atoms) as Value;
  }

  forget(): void {}

  configurationsDropped(): void {
    this.transitions.clear();
  }

  dispatch(slot: number, event: string, letter?: Letter, rule?: Routine, locals?: unknown): void {
    this.transitions.run(slot, event, letter, rule, locals);
  }

  // Each of these belongs to the behavior of `slot`.

  expression(expression: Code, slot: number): Routine {
    return this.routine(expression, slot, writeExpression);
  }

  list(list: readonly Item[], slot: number): Routine {
    return this.routine(list, slot, writeList);
  }

  callable(callable: Callable, slot: number): Routine {
    return this.routine(callable, slot, writeCallable);
  }

  private takerFor(slot: number): Taker {
    const { behavior } = this.sim.breedOf(slot);
    if (!this.takers.has(behavior))
      this.takers.set(behavior, { run: this.routine(behavior, slot, turns), turnsToPin: TURNS_TO_PIN });
    return this.takers.get(behavior)!;
  }

  /** Gives a busy behavior code of this world's own, with the columns built in. */
  private pin(taker: Taker, slot: number): void {
    const { sim } = this;
    const w = new Writer(sim, sim.breedOf(slot).behavior);
    w.pinned = mayPin(w.behavior, sim.plan, w.meddled);
    if (w.pinned) taker.run = turns(w)(sim, this);
  }

  private routine<T extends object>(part: T, slot: number, write: (w: Writer, part: T) => Factory): Routine {
    let routine = this.routines.get(part);
    if (routine) return routine;
    const { sim } = this;
    const known = factories.get(sim.plan)!;
    if (!known.has(part)) known.set(part, write(new Writer(sim, sim.breedOf(slot).behavior), part));
    this.routines.set(part, (routine = known.get(part)!(sim, this)));
    return routine;
  }
}
