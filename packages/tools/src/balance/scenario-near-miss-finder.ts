import type { World } from '#core';
import {
  Evaluator,
  probeOf,
  stepByTurns,
  type Behavior,
  type Code,
  type Frame,
  type Handle,
  type Value,
  type WorldProbe,
} from '#toolkit';
import type { Reading } from '../debug/term.ts';
import { Tracer } from '../debug/tracer.ts';
import { compareDistances, distanceOf, type Distance } from './scenario-closeness.ts';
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

/** Watches creatures in a running world, and keeps the nearest miss of each way. */
export class NearMissFinder {
  private readonly probe: WorldProbe;
  private readonly tracer: Tracer;
  private readonly evaluator: Evaluator;
  private readonly guards = new Set<Code>();
  /** How those came out in this turn: true, or else as they stood when they came closest. */
  private readonly results = new Map<Code, Reading | true>();
  private readonly findWays: (behavior: Behavior) => Way[];
  private readonly ways = new Map<Behavior, Way[]>();
  private readonly nearest = new Map<Way, NearMiss>();
  private readonly world: World;

  constructor(world: World, findWays: (behavior: Behavior) => Way[]) {
    this.world = world;
    this.probe = probeOf(world);
    this.tracer = new Tracer(world);
    this.evaluator = new Evaluator(world, { code: (code, frame, proceed) => this.note(code, frame, proceed()) });
    this.findWays = findWays;
  }

  /** Takes some steps. Gives the near misses, the closest first, and whether there were too many creatures to watch. */
  watch(steps: number, candidates: () => Handle[]): { misses: NearMiss[]; isPartial: boolean } {
    const most = watchedPerStep(steps);
    let isPartial = false;
    for (let i = 0; i < steps; i++) {
      const handles = candidates().filter((handle) => this.probe.acts(handle) && this.waysOf(handle).length > 0);
      isPartial ||= handles.length > most;
      const watched = new Set(handles.slice(0, most));
      stepByTurns(this.world, (handle, proceed) =>
        watched.has(handle) && this.probe.acts(handle) ? this.takeTurn(handle) : proceed(),
      );
    }
    return { misses: [...this.nearest.values()].sort((a, b) => compareDistances(a.distance, b.distance)), isPartial };
  }

  private note(code: Code, frame: Frame, value: Value): Value {
    const before = this.results.get(code);
    if (!this.guards.has(code) || before === true) return value;
    const now = value === true || this.tracer.peek(code, frame);
    if (now === true || !before || compareDistances(distanceOf(now), distanceOf(before)) < 0)
      this.results.set(code, now);
    return value;
  }

  private waysOf(handle: Handle): Way[] {
    const { behavior } = this.probe.profileOf(handle);
    if (!this.ways.has(behavior)) {
      const ways = this.findWays(behavior);
      this.ways.set(behavior, ways);
      for (const { guard } of ways.flatMap(({ gates }) => gates)) if (guard) this.guards.add(guard);
    }
    return this.ways.get(behavior)!;
  }

  private takeTurn(handle: Handle): void {
    const { probe } = this;
    const { active } = probe.statesOf(handle);
    const who = { tick: probe.tick, creature: probe.idOf(handle), label: whoIs(probe, handle) };
    this.results.clear();
    this.evaluator.takeTurn(handle);
    for (const way of this.waysOf(handle)) {
      const miss = this.measure(way, handle, active[way.state.index] === 1 && !way.inPassing);
      const before = this.nearest.get(way);
      // Of steps that came as close, the last is told, and on it the first creature.
      const order = miss && before ? compareDistances(miss.distance, before.distance) || before.tick - probe.tick : -1;
      if (miss && order < 0) this.nearest.set(way, { way, ...who, ...miss });
    }
  }

  private measure(way: Way, handle: Handle, isThere: boolean): Pick<NearMiss, 'distance' | 'blocked'> | undefined {
    const { results, tracer } = this;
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
      const stayed = this.probe.isIn(handle, state);
      const age = this.probe.tick - this.probe.clockOf(handle, state);
      // A delay came closest when its state was left too early, or else when it had run for longest.
      return { distance: [via.length, NOT_TRIED, Number(!delay || stayed), delay && stayed ? -age : 0] };
    }
    if (!gate || !this.probe.exists(handle)) return { distance: [via.length, gate ? NOT_TRIED : 0, 0, 0] };
    // A rule that was not reached is told only if it stood closer than any that was.
    const [depth, unpassed, failing, gap] = distanceAt(tracer.peek(gate.guard!, { self: handle, locals: [] }));
    return { distance: [depth!, unpassed!, failing! + 1, gap!] };
  }
}
