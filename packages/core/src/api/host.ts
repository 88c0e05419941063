import type { Simulation } from '../runtime/simulation.ts';
import { Listeners } from './listeners.ts';

/** What a world and the views of its creatures share: the simulation of the moment, and the way into it. */
export class Host {
  sim!: Simulation;
  readonly listeners = new Listeners();
  /** A step, a spawn or a read is running, and so a game's word may be calling back. */
  private busy = false;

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
