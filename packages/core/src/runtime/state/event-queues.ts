import type { Data } from '../../base/data.ts';
import { overLimit } from './fault.ts';
import { ACTIVE, type Extra } from './store.ts';
import type { WorldState } from './world-state.ts';

/** An event on its way to a creature. Creatures in its data are ids. */
export interface QueuedEvent {
  readonly event: string;
  readonly data: Readonly<Record<string, Data>>;
}

export const NO_DATA: QueuedEvent['data'] = Object.freeze({});

/** Whether an `on` with this label hears the event. `name.*` also hears `name` itself. */
export const matchesLabel = (event: string, label: string): boolean =>
  label.endsWith('*') ? `${event}.`.startsWith(label.slice(0, -1)) : label === event;

/** What waits for each creature's next turn: events, and the end of a journey. */
export class EventQueues {
  readonly waiting = new Map<number, QueuedEvent[]>();
  /** The step on which a journey ends, or 0. */
  readonly arrival: Extra;
  private readonly state: WorldState;

  constructor(state: WorldState) {
    this.state = state;
    this.arrival = state.store.extra('arrival');
  }

  /** Creatures that take no turns drop it. */
  send(slot: number, queued: QueuedEvent): void {
    const { store, limits } = this.state;
    if (slot < 0 || store.status[slot] !== ACTIVE) return;
    const queue = this.waiting.get(slot);
    if ((queue?.length ?? 0) >= limits.waitingEvents)
      throw overLimit('waitingEvents', limits.waitingEvents, 'events waiting for one creature');
    if (queue) queue.push(queued);
    else this.waiting.set(slot, [queued]);
    store.wake[slot] = 0;
  }

  drop(slot: number): void {
    if (this.waiting.size > 0) this.waiting.delete(slot);
  }

  /** Has `space.arrive` called, and `arrived` heard, `steps` from now; 0 calls it off. */
  scheduleArrival(slot: number, steps: number): void {
    const { tick } = this.state;
    this.arrival.data[slot] = steps > 0 ? tick + steps : 0;
    if (steps > 0) this.wakeBy(slot, tick + steps);
  }

  wakeBy(slot: number, tick: number): void {
    const { wake } = this.state.store;
    if (tick < wake[slot]!) wake[slot] = tick;
  }
}
