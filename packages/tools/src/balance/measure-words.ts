import type { Behavior, Code, Handle, Kind, State, WorldProbe } from '#toolkit';
import { holdsAny } from '../debug/chart-queries.ts';
import type { Metric, Observer, Reading } from './observer.ts';

/** The arguments of a call, each checked as it is asked for. States and values are those of the kind in first place. */
export interface Arguments {
  readonly length: number;
  kind(index: number): Kind;
  event(index: number): string;
  states(index: number): ReadonlyMap<Behavior, readonly State[]>;
  value(index: number): ReadonlyMap<Behavior, Code>;
  measure(index: number): Metric;
}

interface MeasureWord {
  /** Those that may be left out end in `?`. */
  args: string[];
  check(args: Arguments): Metric;
}

/** NaN where the expression faults, as on reading a creature that is gone. */
export const evaluate = (probe: WorldProbe, code: Code | undefined, handle: Handle): number =>
  Number(code && probe.evaluate(handle, code));

type PerCreature = (probe: WorldProbe, handle: Handle) => number;

const valueOf =
  (codes: ReadonlyMap<Behavior, Code>): PerCreature =>
  (probe, handle) =>
    evaluate(probe, codes.get(probe.profileOf(handle).behavior), handle);

/** Over the creatures that are there now. */
const total = (kind: Kind, value: PerCreature): Metric => ({
  attach(observer) {
    let sum = 0;
    const add = observer.probe.visitor(kind, (handle) => (sum += value(observer.probe, handle) || 0));
    return () => {
      sum = 0;
      add();
      return sum;
    };
  },
});

/** Over every creature after every step. */
const meanOverTime = (kind: Kind, isShare: boolean, value: PerCreature): Metric => ({
  isShare,
  attach(observer) {
    const sums = new Float64Array(2);
    const add = (handle: Handle) => {
      const one = value(observer.probe, handle);
      if (Number.isNaN(one)) return;
      sums[0]! += one;
      sums[1]!++;
    };
    observer.samplers.push(observer.probe.visitor(kind, add));
    return () => sums[0]! / sums[1]!;
  },
});

/** A word that follows another measure through the run. */
const following = (follow: (read: Reading, observer: Observer) => Reading, keepsTest = true): MeasureWord => ({
  args: ['measure'],
  check(args) {
    const inner = args.measure(0);
    return {
      isTest: keepsTest && inner.isTest,
      isShare: inner.isShare || inner.isTest,
      attach: (observer) => follow(observer.read(inner), observer),
    };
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
    const metrics = names.map((_, index) => args.measure(index));
    return {
      attach(observer) {
        const readings = metrics.map((metric) => observer.read(metric));
        return () => work(...readings.map((read) => read()));
      },
    };
  },
});

const turnover = (type: 'spawn' | 'remove'): MeasureWord => ({
  args: ['kind'],
  check(args) {
    const kind = args.kind(0);
    return { attach: (observer) => observer.tally(type, kind, ({ tick }) => tick > 0) };
  },
});

const living: PerCreature = (probe, handle) => {
  if (probe.statesOf(handle).done) return 0;
  return probe.profileOf(handle).member ? probe.memberCount(handle) : 1;
};

const words: Record<string, MeasureWord> = {
  survivors: { args: ['kind'], check: (args) => total(args.kind(0), living) },
  count: {
    args: ['kind', 'test?'],
    check(args) {
      const test = args.length > 1 ? valueOf(args.value(1)) : () => 1;
      return total(args.kind(0), (probe, handle) => (test(probe, handle) ? 1 : 0));
    },
  },
  sum: { args: ['kind', 'value'], check: (args) => total(args.kind(0), valueOf(args.value(1))) },
  mean: {
    args: ['kind', 'value'],
    check(args) {
      const [kind, codes] = [args.kind(0), args.value(1)];
      const isOfTests = [...codes.values()].every(({ expr }) => expr.type.is === 'boolean');
      return meanOverTime(kind, isOfTests, valueOf(codes));
    },
  },
  share: {
    args: ['kind', 'state'],
    check(args) {
      const named = args.states(1);
      return meanOverTime(args.kind(0), true, (probe, handle) => {
        const { active } = probe.statesOf(handle);
        for (const { index } of named.get(probe.profileOf(handle).behavior) ?? []) if (active[index] === 1) return 1;
        return 0;
      });
    },
  },
  entered: {
    args: ['kind', 'state'],
    check(args) {
      const [kind, named] = [args.kind(0), args.states(1)];
      return {
        attach: (observer) =>
          observer.tally('transition', kind, ({ species, from, to }) => {
            const behavior = observer.probe.model.species.get(species)?.behavior;
            const states = (behavior && named.get(behavior)) ?? [];
            return states.some((state) => holdsAny(state, to) && !holdsAny(state, from));
          }),
      };
    },
  },
  emitted: {
    args: ['event', 'kind?'],
    check(args) {
      const [name, kind] = [args.event(0), args.length > 1 ? args.kind(1) : undefined];
      return { attach: (observer) => observer.tally('emit', kind, ({ event }) => event === name) };
    },
  },
  spawned: turnover('spawn'),
  removed: turnover('remove'),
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
