import type { World } from '#core';
import {
  codesIn,
  Fault,
  itemsIn,
  probeOf,
  type Code,
  type Handle,
  type Rule,
  type State,
  type Transition,
  type WorldProbe,
} from '#toolkit';
import { bestOf } from '../view/rule-names.ts';
import { guardsOf, holdsAny, testsOf, transitionOutOf } from './chart-queries.ts';
import { claimReport } from './claim-reports.ts';
import type { ClaimReport, Outcome } from './explanation.ts';
import { TaskLog } from './task-reports.ts';
import { termOf, type Reading } from './term.ts';
import { Tracer } from './tracer.ts';

const MOST_REPEATS = 3;
const MOST_ACTIONS = 200;

/** What a rule's `while`, `cooldown` and `every` came to when it was reached. Each is missing if it had no say. */
export interface Standing {
  isWhile?: true;
  coolsUntil?: number;
  nextLook?: number;
}

/** How an option of a `best` fared. */
export interface Bid {
  readonly score: number | undefined;
  readonly total: number | undefined;
  readonly isActive: boolean;
  readonly winner: Rule | undefined;
}

/** Takes one creature's turn, and notes all that is needed to explain it. */
export class TurnTrace {
  readonly tracer: Tracer;
  /** The last test of each guard, `while` and score, but that one which held is kept. */
  readonly tests = new Map<Code, Reading>();
  /** Guards that were not tested, as they stood when their state was left or the turn ended. */
  readonly peeks = new Map<Code, Reading>();
  readonly outcomes = new Map<Rule, Outcome>();
  /** For a rule that was not reached, as the turn began. */
  readonly standings = new Map<Rule, Standing>();
  readonly bids = new Map<Rule, Bid>();
  readonly claims: ClaimReport[] = [];
  readonly tasks: TaskLog;
  readonly actions: Reading[] = [];
  /** Those active at the start, then those entered. */
  readonly states = new Set<State>();
  readonly taken: Transition[] = [];
  /** The error states that it entered, and the states whose claims were refused or lost or whose tasks failed. */
  readonly errors: State[] = [];
  /** In the order in which they were last left. */
  readonly leftBy = new Map<State, Transition>();
  /** Every leaf that was active after a transition, in the order in which they came. */
  readonly visited = new Set<string>();
  /** Each event heard, with the transitions that it set off. */
  readonly heard: { event: string; taken: Transition[] }[] = [];
  private readonly probe: WorldProbe;
  private readonly creature: Handle;
  private readonly guards = new Set<Code>();
  /** What starts the variables of used behaviors. Nobody wrote it as an action. */
  private readonly starts = new Set<Code>();
  private readonly runs = new Map<Code, number>();

  constructor(world: World, creature: Handle) {
    this.probe = probeOf(world);
    this.creature = creature;
    this.tasks = new TaskLog(world, creature);
    this.tracer = new Tracer(world, {
      keeps: (reading) => this.keeps(reading),
      hooks: {
        rule: (rule, _frame, ticking, proceed) => this.onRule(rule, () => ticking!.fired, proceed),
        chose: (_best, bids, winner) => {
          for (const { rule, ...bid } of bids) {
            this.bids.set(rule, { ...bid, winner });
            this.standings.set(rule, this.standingOf(rule));
          }
        },
        claim: (state, proceed) => this.onClaim(state, proceed),
        invoke: (state, proceed) => this.onInvoke(state, proceed),
        dispatch: (queued, proceed) => {
          const answer = queued?.answer;
          if (answer) this.tasks.heard(answer.state, answer.end, queued.data);
          if (answer?.end === 'fail') this.errors.push(answer.state);
          this.onDispatch(answer ? undefined : queued?.event, proceed);
        },
        microstep: (taken, leaves) => this.onMicrostep(taken, leaves),
      },
    });
  }

  takeTurn(): void {
    for (const { guard } of this.probe.statesOf(this.creature).chart.transitions) if (guard) this.guards.add(guard);
    for (const { entry, freshEntry } of this.probe.statesOf(this.creature).chart.states)
      for (const code of codesIn(freshEntry.filter((item) => !entry.includes(item)))) this.starts.add(code);
    for (const state of this.activeStates()) this.states.add(state);
    if (this.probe.exists(this.creature)) this.noteStart();
    this.tracer.evaluator.takeTurn(this.creature);
    this.tasks.turnEnds();
    this.peekAtGuards();
  }

  private noteStart(): void {
    const { probe, creature } = this;
    this.tasks.turnBegins();
    for (const item of itemsIn(probe.statesOf(creature).chart.states.flatMap(({ tick }) => tick)))
      if (item.is === 'rule') this.standings.set(item, this.standingOf(item));
    for (const { state, on } of probe.claimsOf(creature)) {
      this.claims.push(claimReport(probe, state, on === undefined ? 'lost' : 'held', on));
      if (on === undefined) this.errors.push(state);
    }
  }

  private standingOf(rule: Rule): Standing {
    const { probe, creature } = this;
    if (rule.while && probe.isAtTarget(creature, rule)) return { isWhile: true };
    const left = rule.cooldown ? probe.cooldownLeft(creature, rule.cooldown) : 0;
    return left > 0 ? { coolsUntil: probe.tick + left } : {};
  }

  private nextLookAt({ every }: Rule): Standing {
    try {
      const nextLook = every ? this.probe.nextLook(this.creature, every) : 0;
      return nextLook > this.probe.tick ? { nextLook } : {};
    } catch (error) {
      // The turn is about to meet the same fault.
      if (error instanceof Fault) return {};
      throw error;
    }
  }

  private onClaim(state: State, proceed: () => boolean): boolean {
    const { on } = state.claim!;
    this.guards.add(on);
    const isHeld = proceed();
    const reading = this.tests.get(on);
    const other = typeof reading?.value === 'number' ? this.probe.find(reading.value) : undefined;
    if (reading) this.claims.push(claimReport(this.probe, state, isHeld ? 'taken' : 'refused', other, termOf(reading)));
    if (!isHeld) this.errors.push(state);
    return isHeld;
  }

  private onInvoke(state: State, proceed: () => void): void {
    const { args } = state.invoke!;
    for (const arg of args) {
      this.guards.add(arg);
      this.tests.delete(arg);
    }
    proceed();
    this.tasks.started(
      state,
      args.flatMap((arg) => (this.tests.has(arg) ? termOf(this.tests.get(arg)!) : [])),
    );
  }

  private keeps(reading: Reading): boolean {
    const { code } = reading;
    if (this.starts.has(code)) return false;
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

  private onRule(rule: Rule, hasFired: () => boolean, proceed: () => boolean): boolean {
    const best = bestOf(rule);
    for (const code of [rule, ...(best?.rules ?? [])].flatMap(testsOf)) this.guards.add(code);
    if (best?.inertia) this.guards.add(best.inertia);
    const standing = { ...this.standingOf(rule), ...this.nextLookAt(rule) };
    this.standings.set(rule, standing);
    const guard = standing.isWhile ? rule.while : rule.guard;
    const ranBefore = this.outcomes.get(rule) === 'ran';
    let held: boolean | undefined;
    try {
      return (held = proceed());
    } finally {
      const passed = held ?? (!guard || this.tests.get(guard)?.value === true);
      const taken = !rule.transition ? 'ran' : hasFired() ? 'fired' : 'holding';
      if (standing.nextLook ?? standing.coolsUntil) this.outcomes.set(rule, held ? 'holding' : 'waiting');
      else if (!ranBefore) this.outcomes.set(rule, passed ? taken : held === false ? 'blocked' : 'faulted');
    }
  }

  private onDispatch(event: string | undefined, proceed: () => void): void {
    const before = this.taken.length;
    this.peekAtGuards();
    try {
      proceed();
    } finally {
      if (event !== undefined) this.heard.push({ event, taken: this.taken.slice(before) });
    }
  }

  /** The creature still stands in the states that it is leaving. */
  private onMicrostep(taken: readonly Transition[], leaves: readonly string[]): void {
    this.taken.push(...taken);
    for (const leaf of leaves) this.visited.add(leaf);
    for (const state of this.probe.statesOf(this.creature).chart.states) {
      if (state.error && holdsAny(state, leaves) && !this.probe.isIn(this.creature, state)) this.errors.push(state);
      if (holdsAny(state, leaves)) this.states.add(state);
      else if (this.probe.isIn(this.creature, state)) {
        this.leftBy.delete(state);
        this.leftBy.set(state, transitionOutOf(state, taken));
      }
    }
  }

  private activeStates(): State[] {
    const { probe, creature } = this;
    return probe.statesOf(creature).chart.states.filter((state) => probe.isIn(creature, state));
  }

  private peekAtGuards(): void {
    if (!this.probe.exists(this.creature)) return;
    for (const guard of this.activeStates().flatMap(guardsOf))
      if (!this.tests.has(guard)) this.peeks.set(guard, this.tracer.peek(guard, { self: this.creature, locals: [] }));
  }
}
