import type { AnyMachineSnapshot } from 'xstate';
import type { State, Transition } from '../../language/model/chart.ts';
import type { Configuration, Configurations } from '../state/configuration.ts';
import { historyOf, type Hooks } from './machine.ts';

/** What an engine does about a macrostep: any number of `test`s, then `begin`, the actions and `commit`; and again. */
export interface Effects {
  /** Asked of every transition that XState considers, also one with no guard. A `tick` rule's guard has held already. */
  test(transition: Transition): boolean;
  begin(): void;
  exit(state: State): void;
  take(transition: Transition): void;
  enter(state: State): void;
  commit(next: Configuration, taken: readonly Transition[]): void;
}

/** Cuts the machine's calls into microsteps, and follows which states are active. A test always starts a new one. */
export class Macrostep implements Hooks {
  /** Whether any state was entered. */
  moved = false;
  private readonly configurations: Configurations;
  private readonly effects: Effects;
  private readonly active: Uint8Array;
  private current: Configuration;
  private taken: Transition[] | undefined;
  /** XState would replace what a guard throws, so it is held until the next action or the end. */
  private failure: { error: unknown } | undefined;

  constructor(configurations: Configurations, from: Configuration, effects: Effects) {
    this.configurations = configurations;
    this.effects = effects;
    this.current = from;
    this.active = from.active.slice();
  }

  test(transition: Transition): boolean {
    if (this.failure) return false;
    try {
      this.commit();
      return !this.current.done && this.effects.test(transition);
    } catch (error) {
      this.failure = { error };
      return false;
    }
  }

  exit(state: State): void {
    this.open();
    this.exitChildren(state);
    this.effects.exit(state);
    this.active[state.index] = 0;
  }

  take(transition: Transition): void {
    this.open().push(transition);
    this.effects.take(transition);
  }

  /**
   * Bound for a history state of a parallel state that it is inside, XState can exit that state and then enter only its
   * regions. The call that it leaves out is made up here, and so is the exit that it then leaves out later.
   */
  enter(state: State): void {
    const { parent } = state;
    this.open();
    if (parent && this.active[parent.index] === 0) this.enter(parent);
    if (parent?.type === 'compound') this.exitChildren(parent);
    this.moved = true;
    this.active[state.index] = 1;
    this.effects.enter(state);
  }

  /** Takes the machine's answer, and gives the configuration to settle on. */
  finish(snapshot: AnyMachineSnapshot): Configuration {
    if (this.failure) throw this.failure.error;
    this.commit();
    const { chart, active } = this.current;
    if (!chart.states.some(({ type }) => type === 'history')) return this.current;
    return this.configurations.intern(chart, active, historyOf(snapshot));
  }

  private exitChildren({ children }: State): void {
    for (const child of children.toReversed()) if (this.active[child.index] === 1) this.exit(child);
  }

  private open(): Transition[] {
    if (this.failure) throw this.failure.error;
    if (!this.taken) this.effects.begin();
    return (this.taken ??= []);
  }

  private commit(): void {
    const { taken, active } = this;
    if (!taken) return;
    const { chart, history } = this.current;
    // The same slip of XState's can leave the regions beside that state unentered.
    for (const state of chart.states) {
      if (active[state.index] === 0) continue;
      const ordinary = state.children.filter(({ type }) => type !== 'history');
      const missing = ordinary.filter(({ index }) => active[index] === 0);
      if (state.type === 'parallel') for (const region of missing) this.enter(region);
      else if (missing.length > 0 && missing.length === ordinary.length)
        this.enter(missing.find((child) => child === state.initial[0]) ?? missing[0]!);
    }
    this.taken = undefined;
    this.current = this.configurations.intern(chart, active, history);
    // As in XState, a chart that reaches its end runs the exit actions of the states it ends in.
    if (this.current.done)
      for (const state of chart.states.toReversed()) if (active[state.index] === 1) this.effects.exit(state);
    this.effects.commit(this.current, taken);
  }
}
