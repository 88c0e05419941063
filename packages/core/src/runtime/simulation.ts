import type { Limits } from '../limits.ts';
import type { Model } from '../model/model.ts';
import type { Profile } from '../model/species.ts';
import type { SlotList, Vec } from '../model/types.ts';
import type { WorldPlan } from '../model/world.ts';
import { unmetNeed } from '../model/needs.ts';
import type { Space } from '../space/space.ts';
import { SpatialIndex } from '../space/spatial-index.ts';
import { Breed, type Override } from './breed.ts';
import { Budget } from './budget.ts';
import { drawBits, namedStream } from './chance.ts';
import { Configurations, type Configuration } from './configuration.ts';
import type { Engine } from './engine.ts';
import type { FaultReport } from './events.ts';
import { asFault, Fault } from './fault.ts';
import { Mail } from './mail.ts';
import { Population } from './population.ts';
import { Scratch } from './scratch.ts';
import { FAULTED, Store } from './store.ts';
import { sourceOf, Trace, type Wanted } from './trace.ts';
import type { Formula } from '../model/behavior.ts';

/** The slot of the hidden creature that holds the world's own fields. */
export const WORLD = 0;

export interface SimulationOptions {
  seed: number;
  wanted: Wanted;
  engine: (sim: Simulation) => Engine;
  /** For a game's own words. */
  game?: unknown;
}

/** The whole state of a running world, and what words and engines may ask of it. `step.ts` moves it on. */
export class Simulation {
  readonly model: Model;
  readonly plan: WorldPlan;
  readonly limits: Limits;
  readonly seed: number;
  readonly game: unknown;
  /** The step under way, or the last one finished. */
  tick = 0;
  /** The last step whose second phase has begun for the creature now acting. */
  clock = 0;
  readonly store: Store;
  readonly breeds: Breed[] = [];
  overrides: readonly Override[] = [];
  readonly configurations = new Configurations();
  readonly faults = new Map<number, FaultReport>();
  readonly scratch = new Scratch();
  /** The world's formulas that are being worked out for a creature, outermost first. */
  readonly openFormulas: Formula[] = [];
  readonly budget: Budget;
  readonly population: Population;
  readonly mail: Mail;
  readonly trace: Trace;
  readonly space: Space;
  readonly index: SpatialIndex;
  readonly engine: Engine;
  private readonly breedsByProfile = new Map<Profile, Breed>();

  constructor(model: Model, plan: WorldPlan, options: SimulationOptions) {
    this.model = model;
    this.plan = plan;
    this.limits = model.limits;
    this.seed = options.seed;
    this.game = options.game;
    this.store = new Store(model.columns);
    this.budget = new Budget(this.limits);
    this.population = new Population(this);
    this.mail = new Mail(this);
    this.trace = new Trace(this, options.wanted);
    this.population.allocate(this.breedFor(plan.profile), 0);
    this.space = plan.space.create(this);
    this.index = new SpatialIndex(this);
    this.engine = options.engine(this);
  }

  breedFor(profile: Profile): Breed {
    let breed = this.breedsByProfile.get(profile);
    if (breed) return breed;
    const problem = profile.species && unmetNeed(profile.behavior, this.plan);
    if (problem) throw new Fault('unmet-need', problem);
    breed = new Breed(this.breeds.length, profile, this.plan);
    breed.applyOverrides(this.overrides);
    breed.unborn = this.configurations.unborn(profile.behavior.chart).id;
    this.breeds.push(breed);
    this.breedsByProfile.set(profile, breed);
    // The world's own breed is made before there is an index or an engine.
    if (breed.index > 0) {
      this.index.addBreed(breed);
      this.engine.breedsChanged?.();
    }
    return breed;
  }

  setOverrides(overrides: readonly Override[]): void {
    this.overrides = overrides;
    for (const breed of this.breeds) breed.applyOverrides(overrides);
    this.engine.breedsChanged?.();
  }

  breedOf(slot: number): Breed {
    return this.breeds[this.store.breed[slot]!]!;
  }

  configurationOf(slot: number): Configuration {
    return this.configurations.byId[this.store.configuration[slot]!]!;
  }

  /** Passes a slot through, or faults if nobody is there. The creature whose turn it is should not be put through it. */
  present(slot: number): number {
    if (!this.store.has(slot))
      throw new Fault('gone', 'This needs a creature that is gone or was never set. Compare it with null first.');
    return slot;
  }

  /** The next draw of a creature's stream, from 0 up to but not including 1. */
  random(slot: number): number {
    return (this.randomBits(slot) >>> 0) / 2 ** 32;
  }

  /** Apart, so that `random` is small enough for V8 to take into its callers, where its result needs no box. */
  private randomBits(slot: number): number {
    const { chanceKey, chanceCount } = this.store;
    return drawBits(chanceKey[slot]!, ++chanceCount[slot]!);
  }

  streamFor(name: string): () => number {
    return namedStream(this.seed, name);
  }

  /** Good until the turn ends. Never change one that you did not make. */
  vec(x: number, y: number): Vec {
    return this.scratch.vec(x, y);
  }

  /** An empty set, good until the turn ends. */
  list(): SlotList {
    return this.scratch.list();
  }

  /** Has `space.arrive` called, and `arrived` heard, `steps` from now; 0 calls it off. */
  scheduleArrival(slot: number, steps: number): void {
    this.mail.arrival.data[slot] = steps > 0 ? this.tick + steps : 0;
    if (steps > 0) this.mail.wakeBy(slot, this.tick + steps);
  }

  beginTurn(): void {
    this.budget.beginTurn();
    this.scratch.reset();
  }

  /** Freezes a creature and reports why. */
  fail(slot: number, error: unknown): void {
    const { code, message, span = this.breedOf(slot).behavior.definition.doc.span } = asFault(error);
    const report = { code, message, states: this.configurationOf(slot).leaves, ...sourceOf(span) };
    if (this.trace.wanted.fault) this.trace.events.push({ ...this.trace.about('fault', slot), ...report });
    this.engine.forget(slot);
    if (!this.store.has(slot)) return;
    this.store.status[slot] = FAULTED;
    // A transition cut short may have armed a delay on a clock that a state it was leaving shares.
    const { chart, active } = this.configurationOf(slot);
    for (const { index, clock } of chart.states)
      if (active[index] === 1) this.store.clocks[clock]![slot] = Math.min(this.store.clocks[clock]![slot]!, this.tick);
    this.faults.set(slot, report);
    this.mail.drop(slot);
  }
}
