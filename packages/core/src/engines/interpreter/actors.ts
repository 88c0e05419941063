import { createActor, type AnyActor } from 'xstate';
import { machineOf, snapshotOf, type Context } from '../../runtime/machine/machine.ts';
import { Macrostep, type Effects } from '../../runtime/machine/macrostep.ts';
import type { Configuration } from '../../runtime/state/configuration.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';

interface Running {
  readonly actor: AnyActor;
  readonly link: Context['link'];
}

/** Each creature's XState actor, started from its configuration when it is first needed. */
export class Actors {
  private readonly sim: Simulation;
  private readonly bySlot = new Map<number, Running>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Runs one macrostep, and gives the configuration it ends in. A fault in `effects` is thrown on. */
  send(slot: number, type: string, effects: Effects): Configuration {
    const from = this.sim.configurationOf(slot);
    const { actor, link } = this.bySlot.get(slot) ?? this.start(slot, from);
    const macrostep = new Macrostep(this.sim.configurations, from, effects);
    link.hooks = macrostep;
    actor.send({ type });
    link.hooks = undefined;
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    const to = macrostep.finish(snapshot);
    // XState asks regions in the order they were last entered. Starting afresh puts them back in file order, as after a save.
    if (macrostep.moved && from.chart.states.some(({ type: is }) => is === 'parallel')) this.forget(slot);
    return to;
  }

  forget(slot: number): void {
    this.bySlot.delete(slot);
  }

  private start(slot: number, configuration: Configuration): Running {
    const link = {};
    const actor = createActor(machineOf(configuration.chart), { snapshot: snapshotOf(configuration, { link }) });
    // Without a listener, XState would throw a fault a second time, outside the step.
    actor.subscribe({ error() {} });
    const running = { actor: actor.start(), link };
    this.bySlot.set(slot, running);
    return running;
  }
}
