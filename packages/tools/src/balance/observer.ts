import type { WorldEvent } from '#core';
import type { Kind, WorldProbe } from '#toolkit';

/** A measure of the run so far. A test gives 0 or 1, and NaN means that there is nothing to measure. */
export type Reading = () => number;

/** A checked measure, which can be attached to any run of its world. */
export interface Metric {
  isTest?: boolean;
  /** It lies from 0 to 1. */
  isShare?: boolean;
  attach(observer: Observer): Reading;
}

/** What metrics see of one run. */
export class Observer {
  readonly probe: WorldProbe;
  /** Called after each step, inner measures first. */
  readonly samplers: (() => void)[] = [];
  readonly listeners = new Map<WorldEvent['type'], ((event: WorldEvent) => void)[]>();
  private readonly readings = new Map<Metric, Reading>();

  constructor(probe: WorldProbe) {
    this.probe = probe;
  }

  /** A metric that several measures name is attached once. */
  read(metric: Metric): Reading {
    if (!this.readings.has(metric)) this.readings.set(metric, metric.attach(this));
    return this.readings.get(metric)!;
  }

  /** Counts the events of a type that pass a test and, if there is a `kind`, are about one of it. */
  tally<T extends WorldEvent['type']>(
    type: T,
    kind: Kind | undefined,
    passes: (event: WorldEvent & { type: T }) => boolean,
  ): Reading {
    const belongs = kind && this.membership(kind);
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
  private membership(kind: Kind): (event: WorldEvent) => boolean {
    const { model } = this.probe;
    const ids = new Set<number>();
    if (kind.definition.kind === 'trait') {
      const note = this.probe.visitor(kind, (handle) => ids.add(this.probe.idOf(handle)));
      note();
      this.samplers.push(note);
    }
    return ({ species, creature }) => ids.has(creature) || !!model.species.get(species)?.profile.kinds.has(kind.key);
  }
}
