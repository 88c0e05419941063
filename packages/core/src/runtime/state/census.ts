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

/** When a state was first left, by which creature, and as which of its leaves. */
type Leaving = readonly [tick: number, id: number, place: number];

const inOrder = (a: Leaving, b: Leaving): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

interface Counts extends SpeciesCensus {
  readonly firstLeft: Map<string, Leaving>;
  /** By the id of a configuration. */
  readonly standings: (Standing | undefined)[];
}

/** The creatures of one species that are in one configuration. */
class Standing {
  readonly counts: Counts;
  readonly configuration: Configuration;
  /** The steps at which creatures left, less those at which they came. So a stay costs nothing while it lasts. */
  sum = 0;
  present = 0;
  leftAt = Infinity;
  leftBy = Infinity;
  /** Its configuration's id now stands for another. */
  isReplaced = false;

  constructor(counts: Counts, configuration: Configuration) {
    this.counts = counts;
    this.configuration = configuration;
  }

  noteLeaving(tick: number, id: number): void {
    if (tick > this.leftAt || (tick === this.leftAt && id > this.leftBy)) return;
    this.leftAt = tick;
    this.leftBy = id;
  }

  /** Adds the time up to `tick` to the counts of its species. */
  handIn(tick: number): void {
    const { counts } = this;
    const steps = this.sum + this.present * tick;
    this.sum -= steps;
    if (steps === 0) return;
    counts.steps += steps;
    this.configuration.leaves.forEach((leaf, place) => {
      tally(counts.stepsIn, leaf, steps);
      const [own, known] = [[this.leftAt, this.leftBy, place] as const, counts.firstLeft.get(leaf)];
      if (!known || inOrder(own, known) < 0) counts.firstLeft.set(leaf, own);
    });
  }
}

const BITS = 32;

/** A bit for each slot from `first` that changed in this step, highest first. A branch here would often be mispredicted. */
function changedAmong(changed: Int32Array, first: number, end: number, tick: number): number {
  let earlier = 0;
  for (let slot = first; slot < end; slot++) earlier = (earlier << 1) | ((changed[slot]! - tick) >>> 31);
  return ~earlier << (BITS - (end - first));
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
    for (let first = 1; first < used; first += BITS) {
      for (let bits = changedAmong(changed, first, Math.min(first + BITS, used) | 0, tick | 0); bits !== 0;) {
        const place = Math.clz32(bits);
        const slot = first + place;
        bits ^= 1 << (BITS - 1 - place);
        if (body[slot] !== slot || !store.has(slot)) continue;
        this.leave(slot);
        this.enter(slot);
      }
    }
  }

  /** In the order in which they were first seen. */
  result(): SpeciesCensus[] {
    const { tick, population, store } = this.sim;
    // States that nobody has left come last, as if all left them now.
    for (const slot of population.all()) this.bySlot[slot]!.noteLeaving(Infinity, store.id[slot]!);
    const all = [...this.bySpecies.values()];
    for (const standing of new Set([...this.bySlot, ...all.flatMap(({ standings }) => standings)]))
      standing?.handIn(tick);
    return all.map(({ firstLeft, standings: _, ...counts }) => ({
      ...counts,
      stepsIn: new Map([...counts.stepsIn].sort(([a], [b]) => inOrder(firstLeft.get(a)!, firstLeft.get(b)!))),
    }));
  }

  private enter(slot: number): void {
    const { sim, bySlot } = this;
    const counts = this.countsOf(slot);
    const configuration = sim.configurationOf(slot);
    const known = counts.standings[configuration.id];
    const standing = known?.configuration === configuration ? known : this.replace(counts, configuration);
    while (bySlot.length <= slot) bySlot.push(undefined);
    bySlot[slot] = standing;
    standing.sum -= sim.tick;
    standing.present++;
  }

  private leave(slot: number): void {
    const standing = slot < this.bySlot.length ? this.bySlot[slot] : undefined;
    if (!standing) return;
    this.bySlot[slot] = undefined;
    const { tick, store } = this.sim;
    standing.sum += tick;
    standing.present--;
    if (tick <= standing.leftAt) standing.noteLeaving(tick, store.id[slot]!);
    if (standing.isReplaced) standing.handIn(tick);
  }

  /** A world can make endless configurations, but uses their ids again. */
  private replace(counts: Counts, configuration: Configuration): Standing {
    const old = counts.standings[configuration.id];
    if (old) {
      old.isReplaced = true;
      old.handIn(this.sim.tick);
    }
    return (counts.standings[configuration.id] = new Standing(counts, configuration));
  }

  private countsOf(slot: number): Counts {
    return (this.byArchetype[this.sim.store.archetype[slot]!] ??= this.countsOfSpecies(slot));
  }

  private countsOfSpecies(slot: number): Counts {
    const species = this.sim.archetypeOf(slot).profile.species?.id ?? this.sim.plan.id;
    if (!this.bySpecies.has(species)) {
      const none = { start: 0, spawned: 0, removed: 0, steps: 0, standings: [] };
      this.bySpecies.set(species, { species, ...none, emitted: new Map(), stepsIn: new Map(), firstLeft: new Map() });
    }
    return this.bySpecies.get(species)!;
  }
}
