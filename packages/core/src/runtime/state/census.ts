import { tally } from './blame.ts';
import type { Configuration } from './configuration.ts';
import type { Onlooker, Simulation } from './simulation.ts';

/** What the creatures of one species did. The world itself is counted like one, for its events. */
export interface SpeciesCensus {
  species: string;
  start: number;
  spawned: number;
  removed: number;
  /** Steps lived, over all its creatures. */
  steps: number;
  /** Those steps by leaf, in the order in which the states were first left. */
  stepsIn: Map<string, number>;
  emitted: Map<string, number>;
}

/** Time is summed as the steps at which creatures left, less those at which they came, so a stay costs nothing. */
class Time {
  sum = 0;
  present = 0;
  /** When it was first left, by which creature, and as which of its leaves. */
  firstLeft: [tick: number, id: number, place: number] = [Infinity, Infinity, 0];

  stepsAt(tick: number): number {
    return this.sum + this.present * tick;
  }
}

interface Counts extends Omit<SpeciesCensus, 'steps' | 'stepsIn'> {
  readonly life: Time;
  readonly leaves: Map<string, Time>;
  /** By the id of a configuration. */
  readonly standings: (Standing | undefined)[];
}

/** The times that run for a species in one configuration. */
interface Standing {
  readonly configuration: Configuration;
  readonly times: readonly Time[];
}

function noteLeaving(time: Time, tick: number, id: number, place: number): void {
  const { firstLeft } = time;
  if (tick < firstLeft[0] || (tick === firstLeft[0] && id < firstLeft[1])) time.firstLeft = [tick, id, place];
}

/**
 * Counts a world's creatures, their time in each state, and what they emit. It reads the store after each step in place
 * of listening, since building an event for every transition would take longer than the step itself.
 */
export class Census implements Onlooker {
  private readonly sim: Simulation;
  private readonly bySpecies = new Map<string, Counts>();
  private readonly byArchetype: (Counts | undefined)[] = [];
  private readonly bySlot: (Standing | undefined)[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
    sim.hooks.onlooker = this;
    for (const slot of sim.population.all()) {
      this.countsOf(slot).start++;
      this.enter(slot);
    }
  }

  spawned(slot: number): void {
    this.countsOf(slot).spawned++;
  }

  removed(slot: number): void {
    this.countsOf(slot).removed++;
    this.leave(slot);
  }

  emitted(slot: number, event: string): void {
    tally(this.countsOf(slot).emitted, event, 1);
  }

  /** Call it after each step. */
  update(): void {
    const { store, tick } = this.sim;
    const { changed, body, used } = store;
    for (let slot = 1; slot < used; slot++) {
      if (changed[slot] !== tick || body[slot] !== slot || !store.has(slot)) continue;
      this.leave(slot);
      this.enter(slot);
    }
  }

  /** In the order in which they were first seen. */
  result(): SpeciesCensus[] {
    const { tick, population, store } = this.sim;
    // States that nobody has left come last, as if all left them now.
    for (const slot of population.all())
      this.bySlot[slot]!.times.forEach((time, place) => noteLeaving(time, Infinity, store.id[slot]!, place));
    return Array.from(this.bySpecies.values(), ({ species, start, spawned, removed, emitted, life, leaves }) => {
      const stepsIn = [...leaves]
        .sort(([, { firstLeft: a }], [, { firstLeft: b }]) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
        .map(([leaf, time]) => [leaf, time.stepsAt(tick)] as const)
        .filter(([, steps]) => steps > 0);
      return { species, start, spawned, removed, steps: life.stepsAt(tick), stepsIn: new Map(stepsIn), emitted };
    });
  }

  private enter(slot: number): void {
    const { sim, bySlot } = this;
    const counts = this.countsOf(slot);
    const configuration = sim.configurationOf(slot);
    let standing = counts.standings[configuration.id];
    if (standing?.configuration !== configuration) {
      for (const leaf of configuration.leaves) if (!counts.leaves.has(leaf)) counts.leaves.set(leaf, new Time());
      const times = [counts.life, ...configuration.leaves.map((leaf) => counts.leaves.get(leaf)!)];
      standing = counts.standings[configuration.id] = { configuration, times };
    }
    while (bySlot.length <= slot) bySlot.push(undefined);
    bySlot[slot] = standing;
    const { times } = standing;
    for (let i = 0; i < times.length; i++) {
      times[i]!.sum -= sim.tick;
      times[i]!.present++;
    }
  }

  private leave(slot: number): void {
    const times = slot < this.bySlot.length ? this.bySlot[slot]?.times : undefined;
    if (!times) return;
    this.bySlot[slot] = undefined;
    const { tick, store } = this.sim;
    for (let i = 0; i < times.length; i++) {
      const time = times[i]!;
      time.sum += tick;
      time.present--;
      if (tick <= time.firstLeft[0]) noteLeaving(time, tick, store.id[slot]!, i);
    }
  }

  private countsOf(slot: number): Counts {
    return (this.byArchetype[this.sim.store.archetype[slot]!] ??= this.countsOfSpecies(slot));
  }

  private countsOfSpecies(slot: number): Counts {
    const species = this.sim.archetypeOf(slot).profile.species?.id ?? this.sim.plan.id;
    if (!this.bySpecies.has(species)) {
      const none = { start: 0, spawned: 0, removed: 0, life: new Time(), standings: [] };
      this.bySpecies.set(species, { species, ...none, emitted: new Map(), leaves: new Map() });
    }
    return this.bySpecies.get(species)!;
  }
}
