import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { Reading } from '../debug/term.ts';
import { Tracer } from '../debug/tracer.ts';
import type { Behavior } from '../model/behavior.ts';
import type { Code } from '../model/expression.ts';
import type { Value } from '../model/types.ts';
import { ReferenceEngine } from '../reference/engine.ts';
import type { Frame } from '../reference/interpreter.ts';
import { Runner } from '../reference/runner.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { ACTIVE } from '../runtime/store.ts';
import { compareDistances, distanceOf, type Distance } from './scenario-closeness.ts';
import { interceptTurns } from './scenario-rerun.ts';
import type { Gate, Way } from './scenario-ways.ts';
import { whoIs } from './scenario-wording.ts';

/** The turn in which a creature came closest to passing along a way. */
export interface NearMiss {
  readonly way: Way;
  readonly distance: Distance;
  readonly tick: number;
  readonly creature: number;
  readonly label: string;
  /** Missing if no guard was false, as when a rule was outranked or its event never came. */
  readonly blocked?: { gate: Gate; guard: Reading };
}

/** A watched turn is interpreted, which is slow. So this many are shared out among the steps, though each gets one. */
const MOST_TURNS = 50_000;
/** Stands in the place of the share of clauses not passed, and is more than any share. */
const NOT_TRIED = 2;

export const watchedPerStep = (steps: number): number => Math.max(1, Math.floor(MOST_TURNS / steps));

/** Runs content as usual, and keeps how some guards came out: true, or else as they stood when they came closest. */
class GuardWatcher extends Runner {
  readonly tracer = new Tracer(this.sim);
  readonly watched = new Set<Code>();
  readonly results = new Map<Code, Reading | true>();

  override code(code: Code, frame: Frame): Value {
    const value = super.code(code, frame);
    const before = this.results.get(code);
    if (!this.watched.has(code) || before === true) return value;
    const now = value === true || this.tracer.peek(code, frame);
    if (now === true || !before || compareDistances(distanceOf(now), distanceOf(before)) < 0)
      this.results.set(code, now);
    return value;
  }
}

/** Watches creatures in a running world, and keeps the nearest miss of each way. */
export class Lookout {
  private readonly sim: Simulation;
  private readonly runner: GuardWatcher;
  private readonly engine: ReferenceEngine;
  private readonly findWays: (behavior: Behavior) => Way[];
  private readonly ways = new Map<Behavior, Way[]>();
  private readonly nearest = new Map<Way, NearMiss>();
  private readonly world: World;

  constructor(world: World, findWays: (behavior: Behavior) => Way[]) {
    this.world = world;
    this.sim = simulationOf(world);
    this.runner = new GuardWatcher(this.sim);
    this.engine = new ReferenceEngine(this.sim, this.runner);
    this.findWays = findWays;
  }

  /** Takes some steps. Gives the near misses, the closest first, and whether there were too many creatures to watch. */
  watch(steps: number, candidates: () => number[]): { misses: NearMiss[]; isPartial: boolean } {
    const most = watchedPerStep(steps);
    let watched = new Set<number>();
    let isPartial = false;
    interceptTurns(this.world, (slot, take) => (watched.has(slot) && this.acts(slot) ? this.takeTurn(slot) : take()));
    for (let i = 0; i < steps; i++) {
      const slots = candidates().filter((slot) => this.acts(slot) && this.waysOf(slot).length > 0);
      isPartial ||= slots.length > most;
      watched = new Set(slots.slice(0, most));
      this.world.step();
    }
    return { misses: [...this.nearest.values()].sort((a, b) => compareDistances(a.distance, b.distance)), isPartial };
  }

  private acts(slot: number): boolean {
    return this.sim.store.status[slot] === ACTIVE;
  }

  private waysOf(slot: number): Way[] {
    const { behavior } = this.sim.breedOf(slot);
    if (!this.ways.has(behavior)) {
      const ways = this.findWays(behavior);
      this.ways.set(behavior, ways);
      for (const { guard } of ways.flatMap(({ gates }) => gates)) if (guard) this.runner.watched.add(guard);
    }
    return this.ways.get(behavior)!;
  }

  private takeTurn(slot: number): void {
    const { sim } = this;
    const { active } = sim.configurationOf(slot);
    const who = { tick: sim.tick, creature: sim.store.id[slot]!, label: whoIs(sim, slot) };
    this.runner.results.clear();
    this.engine.turns(Int32Array.of(slot), 1);
    // Either engine may take its next turn.
    for (const engine of [this.engine, sim.engine]) engine.forget(slot);
    for (const way of this.waysOf(slot)) {
      const miss = this.measure(way, slot, active[way.state.index] === 1 && !way.inPassing);
      const before = this.nearest.get(way);
      // Of steps that came as close, the last is told, and on it the first creature.
      const order = miss && before ? compareDistances(miss.distance, before.distance) || before.tick - sim.tick : -1;
      if (miss && order < 0) this.nearest.set(way, { way, ...who, ...miss });
    }
  }

  private measure(way: Way, slot: number, isThere: boolean): Pick<NearMiss, 'distance' | 'blocked'> | undefined {
    const { results, tracer } = this.runner;
    const { gates, via, state } = way;
    const guarded = gates.filter(({ guard }) => guard);
    const passed = guarded.findIndex(({ guard }) => results.get(guard!) !== true);
    const gate = guarded[passed];
    const distanceAt = (reading: Reading): Distance => {
      const [unpassed, ...rest] = distanceOf(reading);
      return [via.length, (guarded.length - passed - 1 + unpassed) / guarded.length, ...rest];
    };
    const guard = gate && (results.get(gate.guard!) as Reading | undefined);
    if (guard) return { distance: distanceAt(guard), blocked: { gate, guard } };
    if (!isThere) return undefined;
    const [first] = gates;
    if (first && 'trigger' in first && first.trigger !== 'always') {
      const delay = first.trigger === 'after' ? state.delays.find(({ key }) => key === first.label) : undefined;
      const stayed = this.sim.configurationOf(slot).active[state.index] === 1;
      const age = this.sim.tick - this.sim.store.clocks[state.clock]![slot]!;
      // A delay came closest when its state was left too early, or else when it had run for longest.
      return { distance: [via.length, NOT_TRIED, Number(!delay || stayed), delay && stayed ? -age : 0] };
    }
    if (!gate || !this.sim.store.has(slot)) return { distance: [via.length, gate ? NOT_TRIED : 0, 0, 0] };
    // A rule that was not reached is told only if it stood closer than any that was.
    const [depth, unpassed, failing, gap] = distanceAt(tracer.peek(gate.guard!, { self: slot, locals: [] }));
    return { distance: [depth!, unpassed!, failing! + 1, gap!] };
  }
}
