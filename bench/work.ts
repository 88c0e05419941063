// What a file in works/ exports as `works`. `run.ts` finds every such file.

export interface Contender {
  /** Takes one measurement, in the work's unit. */
  sample(): number | Promise<number>;
  /** What the work came to. All contenders that give one must agree. */
  result?: readonly number[];
}

/** A bound on one contender's median, or on its ratio to that of another. With no bound, the figure is only shown. */
export interface Row {
  of: string;
  against?: string;
  atMost?: number;
  /** On `against / of`. */
  fasterBy?: number;
}

export interface Work {
  name: string;
  unit: string;
  /** Each is set up in a process of its own. */
  contenders: Record<string, () => Contender | Promise<Contender>>;
  rows: readonly Row[];
  /** Samples to throw away, and to keep. Default 2 and 7. */
  warmUps?: number;
  samples?: number;
  /** By what share results may differ. Default 0. */
  tolerance?: number;
  nodeFlags?: readonly string[];
}

/** Milliseconds of processor time, on all threads, so that collecting garbage counts and waiting for a core does not. */
export function cpuTime(run: () => unknown): number {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Samples the nanoseconds that `step` takes for each of `count` creatures, repeating it for about 50 ms. */
export function perCreature(step: () => void, count: () => number): Contender['sample'] {
  let steps = 1;
  return () => {
    for (; ; steps *= 2) {
      const time = cpuTime(() => {
        for (let i = 0; i < steps; i++) step();
      });
      if (time >= 40) return (time * 1e6) / steps / count();
    }
  };
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** A small seeded generator, for contenders that have none. */
export function seeded(seed: number): () => number {
  const state = Int32Array.of(Math.imul(seed + 1, 0x9e3779b9));
  return () => {
    let x = state[0]!;
    x ^= x << 13;
    x ^= x >>> 17;
    state[0] = x ^= x << 5;
    return (x >>> 0) / 4294967296;
  };
}
