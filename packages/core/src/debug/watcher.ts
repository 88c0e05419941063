import type { Item, Rule, State, Transition } from '../model/chart.ts';
import type { Code } from '../model/expression.ts';
import { ReferenceEngine } from '../reference/engine.ts';
import type { Frame } from '../reference/interpreter.ts';
import type { Ticking } from '../reference/runner.ts';
import type { Letter } from '../runtime/mail.ts';
import type { Simulation } from '../runtime/simulation.ts';
import type { Outcome } from './explanation.ts';
import type { Reading } from './term.ts';
import { Tracer } from './tracer.ts';

const MOST_REPEATS = 3;
const MOST_ACTIONS = 200;

/** The rules that stand directly in an action list. */
export const rulesIn = (items: readonly Item[]): Rule[] =>
  items.flatMap((item) =>
    item.is === 'action' ? [] : item.is === 'first' ? item.rules : item.is === 'each' ? item.rule : item,
  );

const guardsIn = (items: readonly Item[]): Code[] =>
  rulesIn(items).flatMap(({ guard, actions }) => [...(guard ? [guard] : []), ...guardsIn(actions)]);

/** Every guard that is written in a state and could be tested while it is active. */
export const guardsOf = ({ tick, lateTick, transitions }: State): Code[] => [
  ...guardsIn([...tick, ...lateTick]),
  ...transitions.flatMap(({ trigger, guard, actions }) =>
    trigger === 'tick' ? [] : [...(guard ? [guard] : []), ...guardsIn(actions)],
  ),
];

/** Keeps what one creature's guards and actions came to. */
export class Witness extends Tracer {
  /** The last test of each guard, but that one which held is kept. */
  readonly tests = new Map<Code, Reading>();
  readonly outcomes = new Map<Rule, Outcome>();
  readonly actions: Reading[] = [];
  readonly guards = new Set<Code>();
  private readonly runs = new Map<Code, number>();

  protected override keeps(reading: Reading): boolean {
    const { code } = reading;
    if (this.guards.has(code)) {
      if (this.tests.get(code)?.value === true) return false;
      this.tests.set(code, reading);
      return true;
    }
    this.runs.set(code, (this.runs.get(code) ?? 0) + 1);
    if (this.runs.get(code)! > MOST_REPEATS || this.actions.length >= MOST_ACTIONS) return false;
    this.actions.push(reading);
    return true;
  }

  protected override rule(rule: Rule, frame: Frame, ticking?: Ticking): boolean {
    if (rule.transition && ticking!.holding) return false;
    if (rule.guard) this.guards.add(rule.guard);
    const ranBefore = this.outcomes.get(rule) === 'ran';
    let held: boolean | undefined;
    try {
      return (held = super.rule(rule, frame, ticking));
    } finally {
      const passed = held ?? (!rule.guard || this.tests.get(rule.guard)?.value === true);
      const taken = !rule.transition ? 'ran' : ticking!.fired ? 'fired' : 'holding';
      if (!ranBefore) this.outcomes.set(rule, passed ? taken : held === false ? 'blocked' : 'faulted');
    }
  }
}

/** Takes one creature's turn, and notes all that is needed to explain it. */
export class Watcher extends ReferenceEngine {
  readonly witness: Witness;
  /** Guards that were not tested, as they stood when their state was left or the turn ended. */
  readonly peeks = new Map<Code, Reading>();
  /** Those active at the start, then those entered. */
  readonly states = new Set<State>();
  readonly taken: Transition[] = [];
  readonly leftBy = new Map<State, Transition>();
  /** Each event heard, with the transitions that it set off. */
  readonly heard: { event: string; taken: Transition[] }[] = [];

  constructor(sim: Simulation) {
    const witness = new Witness(sim);
    super(sim, witness);
    this.witness = witness;
  }

  watch(slot: number): void {
    const { sim } = this;
    for (const { guard } of sim.breedOf(slot).behavior.chart.transitions) if (guard) this.witness.guards.add(guard);
    Object.assign(sim.trace.wanted, { transition: true, handle: true });
    for (const state of this.activeStates(slot)) this.states.add(state);
    this.turns(Int32Array.of(slot), 1);
    this.peekAtGuards(slot);
  }

  override dispatch(slot: number, event: string, letter?: Letter, list?: Frame): void {
    const { trace, store } = this.sim;
    const { states, transitions } = this.sim.breedOf(slot).behavior.chart;
    const before = this.activeStates(slot);
    this.peekAtGuards(slot);
    trace.events = [];
    try {
      super.dispatch(slot, event, letter, list);
    } finally {
      const taken: Transition[] = [];
      let active = before;
      for (const told of trace.events) {
        if (told.creature !== store.id[slot] || (told.type !== 'transition' && told.type !== 'handle')) continue;
        const fired = told.transitions.map((index) => transitions[index]!);
        taken.push(...fired);
        if (told.type === 'handle') continue;
        const next = states.filter((state) => holdsAny(state, told.to));
        for (const state of active) if (!next.includes(state)) this.leftBy.set(state, fired[0]!);
        for (const state of (active = next)) this.states.add(state);
      }
      this.taken.push(...taken);
      if (letter) this.heard.push({ event: letter.event, taken });
    }
  }

  private activeStates(slot: number): State[] {
    const { chart, active } = this.sim.configurationOf(slot);
    return chart.states.filter(({ index }) => active[index] === 1);
  }

  private peekAtGuards(slot: number): void {
    if (!this.sim.store.has(slot)) return;
    for (const guard of this.activeStates(slot).flatMap(guardsOf))
      if (!this.witness.tests.has(guard)) this.peeks.set(guard, this.witness.peek(guard, { self: slot, locals: [] }));
  }
}

/** Whether a state is one of some active leaves, or above one. */
export const holdsAny = ({ path }: State, leaves: readonly string[]): boolean =>
  path === '' || leaves.some((leaf) => leaf === path || leaf.startsWith(`${path}.`));
