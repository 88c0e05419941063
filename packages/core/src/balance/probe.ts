import type { Kind } from '../model/kind.ts';
import type { WorldEvent } from '../runtime/events.ts';
import type { Simulation } from '../runtime/simulation.ts';

/** A measure of the run so far. A test gives 0 or 1, and NaN means that there is nothing to measure. */
export type Reading = () => number;

/** A checked measure, which can be attached to any run of its world. */
export interface Gauge {
  isTest?: boolean;
  attach(probe: Probe): Reading;
}

/** What gauges see of one run. */
export class Probe {
  readonly sim: Simulation;
  /** Called after each step, inner measures first. */
  readonly samplers: (() => void)[] = [];
  readonly listeners = new Map<WorldEvent['type'], ((event: WorldEvent) => void)[]>();
  private readonly readings = new Map<Gauge, Reading>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** A gauge that several measures name is attached once. */
  read(gauge: Gauge): Reading {
    if (!this.readings.has(gauge)) this.readings.set(gauge, gauge.attach(this));
    return this.readings.get(gauge)!;
  }

  each(kind: Kind, visit: (slot: number) => void): () => void {
    const { sim } = this;
    const belongs: (boolean | undefined)[] = [];
    return () => {
      const { slots, size } = sim.population.order;
      for (let i = 0; i < size; i++) {
        const slot = slots[i]!;
        if (sim.store.has(slot) && (belongs[sim.store.breed[slot]!] ??= sim.breedOf(slot).is(kind))) visit(slot);
      }
    };
  }

  /** Counts the events of a type that pass a test and, if there is a `kind`, are about one of it. */
  tally<T extends WorldEvent['type']>(
    type: T,
    kind: Kind | undefined,
    passes: (event: WorldEvent & { type: T }) => boolean,
  ): Reading {
    const belongs = kind && this.roll(kind);
    let count = 0;
    this.listen(type, (event) => {
      if (passes(event as WorldEvent & { type: T }) && (!belongs || belongs(event))) count++;
    });
    return () => count;
  }

  private listen(type: WorldEvent['type'], listener: (event: WorldEvent) => void): void {
    this.listeners.set(type, [...(this.listeners.get(type) ?? []), listener]);
  }

  /** An event names only a species, and its creature may be gone, so those that carry a trait are noted beforehand. */
  private roll(kind: Kind): (event: WorldEvent) => boolean {
    const { model, store } = this.sim;
    const ids = new Set<number>();
    if (kind.definition.kind === 'trait') {
      const note = this.each(kind, (slot) => ids.add(store.id[slot]!));
      note();
      this.samplers.push(note);
    }
    return ({ species, creature }) => ids.has(creature) || !!model.species.get(species)?.profile.kinds.has(kind.key);
  }
}
