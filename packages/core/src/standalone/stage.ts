import { setVars } from '../api/fields.ts';
import { Listeners } from '../api/listeners.ts';
import { startEvent } from '../machine/event-names.ts';
import type { Delay, Transition } from '../model/chart.ts';
import type { Model } from '../model/model.ts';
import type { Profile } from '../model/species.ts';
import { NOBODY } from '../model/types.ts';
import { ReferenceEngine } from '../reference/engine.ts';
import { Runner } from '../reference/runner.ts';
import type { WorldEvents } from '../runtime/events.ts';
import type { Letter } from '../runtime/mail.ts';
import { Simulation } from '../runtime/simulation.ts';
import { spawn } from '../runtime/spawn.ts';
import { begin } from '../runtime/step.ts';
import { Contexts, type SpeciesContext } from './context.ts';
import { EMPTY_WORLD, withEmptyWorld } from './empty-world.ts';

export interface StageOptions {
  seed?: number;
  /** The length of a step, such as "100ms". Default: "1s", or that of the world it borrows a space from. */
  step?: string;
}

/** An event or a delay that has come due, under its name in the engine's machine. */
export interface Cue {
  event: string;
  letter?: Letter;
}

/** What the creature did. */
export interface Outcome {
  context: SpeciesContext;
  /** The transitions of each microstep. */
  microsteps: Transition[][];
  emits: WorldEvents['emit'][];
  /** The delays that it started, with their lengths in seconds. */
  started: ReadonlyMap<Delay, number>;
}

const OWN_ID = 1;

/** Gives up as soon as a transition is taken, before any action has run. */
class GuardsOnly extends Runner {
  override items(): never {
    throw new Error('A transition was taken.');
  }
}

/** A creature alone in a world, on which the reference engine works out what a machine does. The context is the truth. */
export class Stage {
  readonly profile: Profile;
  private readonly sim: Simulation;
  private readonly engine: ReferenceEngine;
  private readonly guardsOnly: ReferenceEngine;
  private readonly contexts: Contexts;
  /** Takes a creature away, which nothing in content can do to this one. */
  private readonly remove: (slot: number) => void;
  private started = new Map<Delay, number>();
  private slot = NOBODY;

  constructor(model: Model, species: string, { seed = 1, step }: StageOptions) {
    const { id, profile } = model.findSpecies(species);
    const staged = withEmptyWorld(model, profile, step);
    const sim = (this.sim = new Simulation(staged, staged.findWorld(EMPTY_WORLD), {
      seed,
      wanted: { ...new Listeners().wanted, emit: true, transition: true, handle: true },
      engine: (own) => new ReferenceEngine(own),
    }));
    begin(sim);
    this.profile = staged.findSpecies(id).profile;
    this.engine = sim.engine as ReferenceEngine;
    this.guardsOnly = new ReferenceEngine(sim, new GuardsOnly(sim));
    this.contexts = new Contexts(sim);
    // The creature enters its states when an actor starts, and what it spawns never does.
    this.engine.start = () => {};
    this.spawn();

    const { population, trace, store } = sim;
    const fail = sim.fail.bind(sim);
    this.remove = population.remove.bind(population);
    population.remove = (who) => (who === this.slot ? trace.emit(who, 'ethogram.remove', {}) : this.remove(who));
    sim.fail = (who, error) => {
      if (store.id[who] === OWN_ID) throw error;
      fail(who, error);
    };
    sim.mail.arm = (who, delay) => {
      const { length, clock } = delay;
      const { unit } = this.profile.behavior;
      store.clocks[clock]![who] = 0;
      this.started.set(
        delay,
        typeof length === 'number' ? length : (sim.engine.evaluate(length, who) as number) * unit,
      );
    };
  }

  /** The context of a new creature, which has yet to enter its states. */
  create(vars: SpeciesContext['vars'] = {}): SpeciesContext {
    const { sim } = this;
    sim.tick = sim.clock = 0;
    for (const slot of sim.population.all()) this.remove(slot);
    sim.population.sweep();
    this.contexts.restoreWorld();
    this.spawn();
    setVars(sim, this.slot, vars);
    return this.contexts.capture(this.slot);
  }

  enter(context: SpeciesContext): Outcome {
    return this.run(context, context.tick, () => this.engine.dispatch(this.slot, startEvent(undefined)));
  }

  step(context: SpeciesContext): Outcome {
    return this.run(context, context.tick + 1, () => this.engine.turns(Int32Array.of(this.slot), 1));
  }

  /** As in a world, an event belongs to the start of the next step. */
  hear(context: SpeciesContext, { event, letter }: Cue): Outcome {
    return this.run(context, context.tick + 1, () => this.engine.dispatch(this.slot, event, letter));
  }

  /** Whether `hear` would take a transition, draw chance or fault. It runs no action. */
  responds(context: SpeciesContext, { event, letter }: Cue): boolean {
    this.prepare(context, context.tick + 1);
    try {
      this.guardsOnly.dispatch(this.slot, event, letter);
      return this.sim.store.chanceCount[this.slot] !== context.inner.draws;
    } catch {
      return true;
    } finally {
      this.guardsOnly.forget(this.slot);
    }
  }

  private spawn(): void {
    const { sim, profile } = this;
    sim.population.nextId = sim.population.nextMemberId = OWN_ID;
    sim.budget.beginStep();
    sim.beginTurn();
    try {
      const refusal = spawn(sim, profile, {});
      if (typeof refusal === 'string') throw new Error(`"${profile.species!.id}" has no place to stand: ${refusal}`);
    } finally {
      // One that faults is there all the same, and other actors of the machine go on using it.
      this.slot = sim.population.find(OWN_ID);
    }
  }

  private dropOthers(): void {
    const { population, mail } = this.sim;
    for (const other of population.all()) if (other !== this.slot) this.remove(other);
    population.sweep();
    mail.drop(this.slot);
  }

  private prepare(context: SpeciesContext, tick: number): void {
    const { sim } = this;
    // A fault may have cut the last run short.
    this.dropOthers();
    this.contexts.restore(this.slot, context);
    sim.tick = tick;
    sim.budget.beginStep();
    sim.beginTurn();
    sim.trace.events = [];
    this.started = new Map();
  }

  private run(context: SpeciesContext, tick: number, work: () => void): Outcome {
    this.prepare(context, tick);
    work();
    this.dropOthers();
    const { events } = this.sim.trace;
    const { transitions } = this.profile.behavior.chart;
    return {
      context: this.contexts.capture(this.slot),
      microsteps: events.flatMap((event) =>
        'transitions' in event ? [event.transitions.map((index) => transitions[index]!)] : [],
      ),
      emits: events.filter((event) => event.type === 'emit'),
      started: this.started,
    };
  }
}
