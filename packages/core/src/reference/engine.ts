import { ruleEvent, SETTLE, startEvent } from '../machine/event-names.ts';
import type { Callable } from '../model/behavior.ts';
import type { State } from '../model/chart.ts';
import type { Code } from '../model/expression.ts';
import type { Value } from '../model/types.ts';
import type { Engine } from '../runtime/engine.ts';
import type { Letter } from '../runtime/mail.ts';
import { armDelays, beginMicrostep, commitMicrostep, settleOn, startClock, type Mark } from '../runtime/microstep.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { ACTIVE } from '../runtime/store.ts';
import { Actors } from './actors.ts';
import type { Frame } from './interpreter.ts';
import { Runner, type Ticking } from './runner.ts';

/** Each creature is an XState actor, and expressions are interpreted. It needs no `eval`. */
export class ReferenceEngine implements Engine {
  readonly name = 'reference';
  protected readonly sim: Simulation;
  protected readonly runner: Runner;
  private readonly actors: Actors;

  constructor(sim: Simulation, runner = new Runner(sim)) {
    this.sim = sim;
    this.runner = runner;
    this.actors = new Actors(sim);
  }

  turns(slots: Int32Array, count: number): void {
    for (let i = 0; i < count; i++) {
      const slot = slots[i]!;
      if (!this.acts(slot)) continue;
      try {
        this.turn(slot);
      } catch (error) {
        this.sim.fail(slot, error);
      }
    }
  }

  start(slot: number, state: State | undefined): void {
    this.dispatch(slot, startEvent(state));
  }

  evaluate(code: Code, slot: number): Value {
    return this.runner.code(code, { self: slot, locals: [] });
  }

  call(callable: Callable, slot: number, args: Value[]): Value {
    return this.runner.call(callable, slot, args);
  }

  forget(slot: number): void {
    this.actors.forget(slot);
  }

  /** `list` is the frame of the `tick` list whose rule fired, if one did. */
  dispatch(slot: number, event: string, letter?: Letter, list?: Frame): void {
    const { sim, runner } = this;
    const frame = (): Frame => ({ self: slot, locals: [], letter });
    let mark: Mark | undefined;
    const end = this.actors.send(slot, event, {
      test: ({ trigger, guard }) =>
        sim.store.has(slot) && (trigger === 'tick' || !guard || (runner.code(guard, frame()) as boolean)),
      begin: () => void (mark = beginMicrostep(sim, slot)),
      exit: (state) => runner.items(state.exit, frame()),
      take: ({ trigger, actions }) => runner.items(actions, trigger === 'tick' ? list! : frame()),
      enter(state) {
        startClock(sim, slot, state);
        runner.items(state.entry, frame());
        armDelays(sim, slot, state);
      },
      commit: (next, taken) => commitMicrostep(sim, slot, next, taken, mark),
    });
    settleOn(sim, slot, end);
  }

  protected turn(slot: number): void {
    const { sim } = this;
    const { root } = sim.breedOf(slot).behavior.chart;
    sim.beginTurn();
    sim.clock = sim.tick - 1;
    if (sim.store.wake[slot]! <= sim.tick) sim.mail.deliver(slot, this);
    sim.clock = sim.tick;
    this.tick(root, slot);
    if (this.acts(slot) && sim.configurationOf(slot).settles) this.dispatch(slot, SETTLE);
    this.lateTick(root, slot);
  }

  private acts(slot: number): boolean {
    return this.sim.store.status[slot] === ACTIVE;
  }

  private tick(state: State, slot: number): void {
    const { sim, runner } = this;
    // A state entered in this phase waits for the next step.
    if (!this.acts(slot) || !runner.isActive(state, slot) || sim.store.clocks[state.clock]![slot] === sim.tick) return;
    const frame = { self: slot, locals: [] };
    const ticking: Ticking = {
      holding: false,
      fired: false,
      fire: (transition) => this.dispatch(slot, ruleEvent(transition), undefined, frame),
    };
    runner.items(state.tick, frame, ticking);
    if (!ticking.fired) for (const child of state.children) this.tick(child, slot);
  }

  private lateTick(state: State, slot: number): void {
    if (!this.acts(slot) || !this.runner.isActive(state, slot)) return;
    this.runner.items(state.lateTick, { self: slot, locals: [] });
    for (const child of state.children) this.lateTick(child, slot);
  }
}
