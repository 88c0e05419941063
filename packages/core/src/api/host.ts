import type { Simulation, SimulationOptions } from '../runtime/state/simulation.ts';
import type { Checked } from './content.ts';
import type { EngineMaker } from './engines.ts';
import { Listeners } from './listeners.ts';

/** What a world and the views of its creatures share: the simulation of the moment, and the way into it. */
export class Host {
  sim!: Simulation;
  readonly listeners = new Listeners();
  private readonly engine: EngineMaker;
  private readonly game: unknown;
  /** A step, a spawn or a read is running, and so a game's word may be calling back. */
  private busy = false;

  constructor(engine: EngineMaker, game: unknown) {
    this.engine = engine;
    this.game = game;
  }

  /** Hands a new simulation, and its engine, the library that the content was checked with. */
  optionsFor({ tables }: Checked): Omit<SimulationOptions, 'seed'> {
    return { tables, engine: (sim) => this.engine(sim, tables), wanted: this.listeners.wanted, game: this.game };
  }

  /** Runs something that may use content's expressions, on budgets of its own, and then tells the listeners. */
  run<T>(work: (sim: Simulation) => T): T {
    const { sim } = this;
    if (this.busy) return work(sim);
    this.busy = true;
    sim.budget.beginStep();
    sim.beginTurn();
    let result: T;
    try {
      result = work(sim);
    } finally {
      this.busy = false;
    }
    this.listeners.flush(sim.trace);
    return result;
  }

  /** For what cannot be done in the middle of a step. */
  requireRest(what: string): void {
    if (this.busy)
      throw new Error(
        `A world cannot ${what} from inside one of the game's words. Do it in a listener, or after the step.`,
      );
  }
}
