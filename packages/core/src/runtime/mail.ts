import { contentEvent } from '../machine/event-names.ts';
import type { Delay } from '../model/chart.ts';
import { toSteps } from '../model/duration.ts';
import type { Data } from '../model/types.ts';
import { overLimit } from './fault.ts';
import type { Simulation } from './simulation.ts';
import { ACTIVE, NEVER, type Extra } from './store.ts';

/** An event on its way to a creature. Creatures in its data are ids. */
export interface Letter {
  readonly event: string;
  readonly data: Readonly<Record<string, Data>>;
}

export const NO_DATA: Letter['data'] = Object.freeze({});
const ARRIVED: Letter = { event: 'arrived', data: NO_DATA };

export interface Receiver {
  /** Hands the statechart an event, under its name in the machine. */
  dispatch(slot: number, event: string, letter?: Letter): void;
}

/** What waits for a creature's next turn: events, the end of a journey, and delays. */
export class Mail {
  readonly boxes = new Map<number, Letter[]>();
  /** The step on which a journey ends, or 0. */
  readonly arrival: Extra;
  private readonly sim: Simulation;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.arrival = sim.store.extra('arrival');
  }

  /** Creatures that take no turns drop it. */
  send(slot: number, letter: Letter): void {
    const { store, limits } = this.sim;
    if (slot < 0 || store.status[slot] !== ACTIVE) return;
    const box = this.boxes.get(slot);
    if ((box?.length ?? 0) >= limits.waitingEvents)
      throw overLimit('waitingEvents', limits.waitingEvents, 'events waiting for one creature');
    if (box) box.push(letter);
    else this.boxes.set(slot, [letter]);
    store.wake[slot] = 0;
  }

  drop(slot: number): void {
    if (this.boxes.size > 0) this.boxes.delete(slot);
  }

  wakeBy(slot: number, tick: number): void {
    const { wake } = this.sim.store;
    if (tick < wake[slot]!) wake[slot] = tick;
  }

  /** Starts a delay whose state is being entered. */
  arm(slot: number, delay: Delay): void {
    const due = this.sim.tick + Math.max(1, toSteps(this.seconds(slot, delay), this.sim.plan.step));
    this.sim.store.clocks[delay.clock]![slot] = due;
    this.wakeBy(slot, due);
  }

  /** The first phase of a turn. There is nothing to do before `store.wake[slot]`. */
  deliver(slot: number, receiver: Receiver): void {
    const { sim } = this;
    const { store } = sim;
    store.wake[slot] = NEVER;
    const box = this.boxes.get(slot);
    if (box) {
      this.boxes.delete(slot);
      for (const letter of box) this.hand(slot, letter, receiver);
    }
    const arrival = this.arrival.data[slot]!;
    if (arrival > sim.tick) this.wakeBy(slot, arrival);
    else if (arrival > 0 && store.status[slot] === ACTIVE) {
      this.arrival.data[slot] = 0;
      sim.space.arrive?.(slot);
      this.hand(slot, ARRIVED, receiver);
    }
    for (let delay; store.status[slot] === ACTIVE && (delay = this.nextDue(slot));) {
      store.clocks[delay.clock]![slot] = 0;
      receiver.dispatch(slot, delay.event);
    }
  }

  private hand(slot: number, letter: Letter, receiver: Receiver): void {
    const { trace, store } = this.sim;
    if (store.status[slot] !== ACTIVE) return;
    if (trace.wanted.event)
      trace.events.push({ ...trace.about('event', slot), event: letter.event, data: { ...letter.data } });
    receiver.dispatch(slot, contentEvent(letter.event), letter);
  }

  /** Of one state's delays that round to the same step, the shortest goes first. */
  private nextDue(slot: number): Delay | undefined {
    const { store, tick } = this.sim;
    let first: Delay | undefined;
    for (const delay of this.sim.configurationOf(slot).delays) {
      const due = store.clocks[delay.clock]![slot]!;
      if (due > tick) this.wakeBy(slot, due);
      else if (
        due > 0 &&
        (!first || (first.state === delay.state && this.seconds(slot, delay) < this.seconds(slot, first)))
      )
        first = delay;
    }
    return first;
  }

  private seconds(slot: number, { length }: Delay): number {
    const { sim } = this;
    return typeof length === 'number'
      ? length
      : (sim.engine.evaluate(length, slot) as number) * sim.breedOf(slot).behavior.unit;
  }
}
