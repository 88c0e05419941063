import type { Data } from '../../base/data.ts';
import { remembered } from '../../base/remembered.ts';
import { codesByBehavior } from '../../language/model/all-code.ts';
import type { Behavior } from '../../language/model/behavior.ts';
import type { Expr } from '../../language/model/expression.ts';
import type { Model } from '../../language/model/model.ts';
import type { Type } from '../../language/model/types.ts';
import { nodesOf } from '../../language/model/walk.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import type { QueuedEvent } from '../state/event-queues.ts';
import type { Simulation } from '../state/simulation.ts';
import { ACTIVE } from '../state/store.ts';
import { listed, type Changes } from './changes.ts';
import { fit } from './fit.ts';

/** Neither a send nor a handler holds a field of an event to its range. */
const fitType = (sim: Simulation, type: Type, saved: Data) =>
  fit(sim, { name: '', type, min: -Infinity, max: Infinity }, saved);

const sendsIn = remembered((model: Model) =>
  Array.from(codesByBehavior(model)).flatMap(([sender, codes]) =>
    [...codes].flatMap(({ expr }) => nodesOf(expr)).flatMap((send) => (send.op === 'send' ? { sender, send } : [])),
  ),
);

function canGive(sim: Simulation, expr: Expr, saved: Data): boolean {
  if (expr.op === 'conditional') return canGive(sim, expr.yes, saved) || canGive(sim, expr.no, saved);
  if (expr.type.is === 'null') return saved === null;
  if (expr.op === 'literal') return JSON.stringify(sim.types.toJson(expr.type, expr.value)) === JSON.stringify(saved);
  // A species under a former id is not one that today's content gives.
  return fitType(sim, expr.type, saved)?.data === saved;
}

/**
 * Content may send an event that its receiver does not declare, or declares otherwise: that is checked only when a
 * handler reads a field. Such an event is no sign of an edit, and has to wait on just as in an unbroken run.
 */
function isStillSent(sim: Simulation, slot: number, { event, data }: QueuedEvent): boolean {
  const archetype = sim.archetypeOf(slot);
  return sendsIn(sim.model).some(
    ({ sender, send: { to, ...send } }) =>
      send.event === event &&
      (to.op === 'self' ? sender === archetype.behavior : archetype.is(to.type.of)) &&
      send.data.length === Object.keys(data).length &&
      send.data.every(({ name, value }) => Object.hasOwn(data, name) && canGive(sim, value, data[name]!)),
  );
}

/** Whether the event is declared, or some `on` may hear it. */
const knows = ({ events, chart }: Behavior, event: string): boolean =>
  events.has(event) ||
  chart.transitions.some(
    ({ trigger, label }) =>
      trigger === 'on' && (label.endsWith('*') ? `${event}.`.startsWith(label.slice(0, -1)) : label === event),
  );

/** A waiting event as its receiver declares it today, or nothing if it cannot be delivered. */
function refit(sim: Simulation, slot: number, queued: QueuedEvent, changes: Changes): QueuedEvent | undefined {
  const { behavior } = sim.archetypeOf(slot);
  const { event } = queued;
  const fields = behavior.events.get(event) ?? [];
  const data: Record<string, Data> = {};
  const lost: string[] = [];
  for (const [name, saved] of Object.entries(queued.data)) {
    const field = fields.find((each) => each.name === name);
    const fitted = field && fitType(sim, field.type, saved);
    if (fitted) data[name] = fitted.data;
    else lost.push(name);
  }
  const lacking = fields.find(({ name, fallback }) => fallback === undefined && !Object.hasOwn(data, name));
  if (lost.length === 0 && !lacking) return { event, data };
  if (isStillSent(sim, slot, queued)) return queued;

  const subject = `A waiting event "${event}" of "${bareId(behavior.id)}"`;
  const creature = sim.store.id[slot];
  if (lacking || !knows(behavior, event)) {
    const why = lacking ? `it has no value that fits its field "${lacking.name}"` : 'there is no such event any more';
    changes.add('event-removed', `${subject} was dropped, as ${why}.`, creature);
    return undefined;
  }
  changes.add('event-changed', `${subject} lost ${listed(lost.sort())}, which no longer fits its fields.`, creature);
  return { event, data };
}

/** Puts back the events that a creature can still hear, oldest first. Its states must be back. */
export function restoreEvents(sim: Simulation, slot: number, waiting: readonly QueuedEvent[], changes: Changes): void {
  if (waiting.length === 0) return;
  const { waitingEvents } = sim.limits;
  const drop = (why: string) =>
    changes.add(
      'event-removed',
      `Events waiting for "${bareId(sim.archetypeOf(slot).behavior.id)}" were dropped, as ${why}.`,
      sim.store.id[slot],
    );
  if (sim.store.status[slot] !== ACTIVE) return drop('it is now in a final state');
  const letters = waiting.flatMap((queued) => refit(sim, slot, queued, changes) ?? []);
  if (letters.length > waitingEvents) drop(`only the first ${waitingEvents} may wait (the limit "waitingEvents")`);
  for (const queued of letters.slice(0, waitingEvents)) sim.queues.send(slot, structuredClone(queued));
}
