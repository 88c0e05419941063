import type { Behavior } from '../model/behavior.ts';
import type { State } from '../model/chart.ts';
import type { Code } from '../model/expression.ts';
import type { Kind } from '../model/kind.ts';
import { Fault } from '../runtime/fault.ts';
import type { Simulation } from '../runtime/simulation.ts';
import type { Gauge, Probe, Reading } from './probe.ts';

/** The arguments of a call, each checked as it is asked for. States and values are those of the kind in first place. */
export interface Arguments {
  readonly length: number;
  kind(index: number): Kind;
  event(index: number): string;
  states(index: number): ReadonlyMap<Behavior, readonly State[]>;
  value(index: number): ReadonlyMap<Behavior, Code>;
  measure(index: number): Gauge;
}

interface MeasureWord {
  /** Those that may be left out end in `?`. */
  args: string[];
  check(args: Arguments): Gauge;
}

/** NaN where the expression faults, as on reading a creature that is gone. */
export function evaluate(sim: Simulation, code: Code | undefined, slot: number): number {
  if (!code) return NaN;
  try {
    sim.budget.beginStep();
    sim.beginTurn();
    return Number(sim.engine.evaluate(code, slot));
  } catch (error) {
    if (error instanceof Fault) return NaN;
    throw error;
  }
}

type PerCreature = (sim: Simulation, slot: number) => number;

const valueOf =
  (codes: ReadonlyMap<Behavior, Code>): PerCreature =>
  (sim, slot) =>
    evaluate(sim, codes.get(sim.breedOf(slot).behavior), slot);

/** Over the creatures that are there now. */
const total = (kind: Kind, value: PerCreature): Gauge => ({
  attach(probe) {
    let sum = 0;
    const add = probe.each(kind, (slot) => (sum += value(probe.sim, slot) || 0));
    return () => {
      sum = 0;
      add();
      return sum;
    };
  },
});

/** Over every creature after every step. */
const meanOverTime = (kind: Kind, value: PerCreature): Gauge => ({
  attach(probe) {
    const sums = new Float64Array(2);
    const add = (slot: number) => {
      const one = value(probe.sim, slot);
      if (Number.isNaN(one)) return;
      sums[0]! += one;
      sums[1]!++;
    };
    probe.samplers.push(probe.each(kind, add));
    return () => sums[0]! / sums[1]!;
  },
});

/** A word that follows another measure through the run. */
const following = (follow: (read: Reading, probe: Probe) => Reading, keepsTest = true): MeasureWord => ({
  args: ['measure'],
  check(args) {
    const inner = args.measure(0);
    return { isTest: keepsTest && inner.isTest, attach: (probe) => follow(probe.read(inner), probe) };
  },
});

const extreme = (pick: (a: number, b: number) => number) =>
  following((read, { samplers }) => {
    let best = read();
    samplers.push(() => {
      const now = read();
      if (!Number.isNaN(now)) best = Number.isNaN(best) ? now : pick(best, now);
    });
    return () => best;
  });

const arithmetic = (names: string[], work: (...values: number[]) => number): MeasureWord => ({
  args: names,
  check(args) {
    const gauges = names.map((_, index) => args.measure(index));
    return {
      attach(probe) {
        const readings = gauges.map((gauge) => probe.read(gauge));
        return () => work(...readings.map((read) => read()));
      },
    };
  },
});

const comings = (type: 'spawn' | 'remove'): MeasureWord => ({
  args: ['kind'],
  check(args) {
    const kind = args.kind(0);
    return { attach: (probe) => probe.tally(type, kind, ({ tick }) => tick > 0) };
  },
});

const living: PerCreature = (sim, slot) => {
  if (sim.configurationOf(slot).done) return 0;
  return sim.breedOf(slot).profile.member ? sim.population.membersOf(slot).length : 1;
};

const isWithin = (leaves: readonly string[], { path }: State) =>
  leaves.some((leaf) => leaf === path || leaf.startsWith(`${path}.`));

const words: Record<string, MeasureWord> = {
  survivors: { args: ['kind'], check: (args) => total(args.kind(0), living) },
  count: {
    args: ['kind', 'test?'],
    check(args) {
      const test = args.length > 1 ? valueOf(args.value(1)) : () => 1;
      return total(args.kind(0), (sim, slot) => (test(sim, slot) ? 1 : 0));
    },
  },
  sum: { args: ['kind', 'value'], check: (args) => total(args.kind(0), valueOf(args.value(1))) },
  mean: { args: ['kind', 'value'], check: (args) => meanOverTime(args.kind(0), valueOf(args.value(1))) },
  share: {
    args: ['kind', 'state'],
    check(args) {
      const named = args.states(1);
      return meanOverTime(args.kind(0), (sim, slot) => {
        const { active } = sim.configurationOf(slot);
        for (const { index } of named.get(sim.breedOf(slot).behavior) ?? []) if (active[index] === 1) return 1;
        return 0;
      });
    },
  },
  entered: {
    args: ['kind', 'state'],
    check(args) {
      const [kind, named] = [args.kind(0), args.states(1)];
      return {
        attach: (probe) =>
          probe.tally('transition', kind, ({ species, from, to }) => {
            const behavior = probe.sim.model.species.get(species)?.behavior;
            const states = (behavior && named.get(behavior)) ?? [];
            return states.some((state) => isWithin(to, state) && !isWithin(from, state));
          }),
      };
    },
  },
  emitted: {
    args: ['event', 'kind?'],
    check(args) {
      const [name, kind] = [args.event(0), args.length > 1 ? args.kind(1) : undefined];
      return { attach: (probe) => probe.tally('emit', kind, ({ event }) => event === name) };
    },
  },
  spawned: comings('spawn'),
  removed: comings('remove'),
  start: following((read) => {
    const first = read();
    return () => first;
  }),
  lowest: extreme(Math.min),
  highest: extreme(Math.max),
  average: following((read, { samplers }) => {
    let [sum, count] = [0, 0];
    samplers.push(() => {
      const now = read();
      if (Number.isNaN(now)) return;
      sum += now;
      count++;
    });
    return () => sum / count;
  }, false),
  min: arithmetic(['a', 'b'], Math.min),
  max: arithmetic(['a', 'b'], Math.max),
  abs: arithmetic(['x'], Math.abs),
};

export const MEASURE_WORDS: ReadonlyMap<string, MeasureWord> = new Map(Object.entries(words));
