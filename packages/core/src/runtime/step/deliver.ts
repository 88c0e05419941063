import { contentEvent } from '../../language/model/event-names.ts';
import { NO_DATA, type QueuedEvent } from '../state/event-queues.ts';
import type { Simulation } from '../state/simulation.ts';
import { ACTIVE, NEVER } from '../state/store.ts';
import { nextDue } from './delays.ts';

const ARRIVED: QueuedEvent = { event: 'arrived', data: NO_DATA };

export interface Receiver {
  /** Hands the statechart an event, under its name in the machine. */
  dispatch(slot: number, event: string, queued?: QueuedEvent): void;
}

function hand(sim: Simulation, slot: number, queued: QueuedEvent, receiver: Receiver): void {
  const { trace, store } = sim;
  if (store.status[slot] !== ACTIVE) return;
  if (trace.wanted.event)
    trace.events.push({ ...trace.about('event', slot), event: queued.event, data: { ...queued.data } });
  receiver.dispatch(slot, contentEvent(queued.event), queued);
}

/** The first phase of a turn: waiting events, then an arrival, then delays. There is nothing to do before `store.wake[slot]`. */
export function deliverEvents(sim: Simulation, slot: number, receiver: Receiver): void {
  const { store, queues } = sim;
  // A state that is entered now still ticks in this step.
  sim.clock = sim.tick - 1;
  store.wake[slot] = NEVER;
  const waiting = queues.waiting.get(slot);
  if (waiting) {
    queues.waiting.delete(slot);
    for (const queued of waiting) hand(sim, slot, queued, receiver);
  }
  const arrival = queues.arrival.data[slot]!;
  if (arrival > sim.tick) queues.wakeBy(slot, arrival);
  else if (arrival > 0 && store.status[slot] === ACTIVE) {
    queues.arrival.data[slot] = 0;
    sim.space.arrive?.(slot);
    hand(sim, slot, ARRIVED, receiver);
  }
  for (let delay; store.status[slot] === ACTIVE && (delay = nextDue(sim, slot));) {
    store.clocks[delay.clock]![slot] = 0;
    receiver.dispatch(slot, delay.event);
  }
  sim.clock = sim.tick;
}
