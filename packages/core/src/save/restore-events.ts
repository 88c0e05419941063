import { codesByBehavior, nodesOf, remembered } from '../lint/walk.ts';
import type { Behavior } from '../model/behavior.ts';
import type { Expr } from '../model/expression.ts';
import { bareId } from '../model/kind.ts';
import { literalData } from '../model/literal.ts';
import type { Model } from '../model/model.ts';
import type { Data, Type } from '../model/types.ts';
import type { Letter } from '../runtime/mail.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { ACTIVE } from '../runtime/store.ts';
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
  if (expr.op === 'literal') return JSON.stringify(literalData(expr.value)) === JSON.stringify(saved);
  // A species under a former id is not one that today's content gives.
  return fitType(sim, expr.type, saved)?.data === saved;
}

/**
 * Content may send an event that its receiver does not declare, or declares otherwise: that is checked only when a
 * handler reads a field. Such an event is no sign of an edit, and has to wait on just as in an unbroken run.
 */
function isStillSent(sim: Simulation, slot: number, { event, data }: Letter): boolean {
  const breed = sim.breedOf(slot);
  return sendsIn(sim.model).some(
    ({ sender, send: { to, ...send } }) =>
      send.event === event &&
      (to.op === 'self' ? sender === breed.behavior : breed.is('of' in to.type ? to.type.of : undefined)) &&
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
function refit(sim: Simulation, slot: number, letter: Letter, changes: Changes): Letter | undefined {
  const { behavior } = sim.breedOf(slot);
  const { event } = letter;
  const fields = behavior.events.get(event) ?? [];
  const data: Record<string, Data> = {};
  const lost: string[] = [];
  for (const [name, saved] of Object.entries(letter.data)) {
    const field = fields.find((each) => each.name === name);
    const fitted = field && fitType(sim, field.type, saved);
    if (fitted) data[name] = fitted.data;
    else lost.push(name);
  }
  const lacking = fields.find(({ name, fallback }) => fallback === undefined && !Object.hasOwn(data, name));
  if (lost.length === 0 && !lacking) return { event, data };
  if (isStillSent(sim, slot, letter)) return letter;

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
export function restoreEvents(sim: Simulation, slot: number, waiting: readonly Letter[], changes: Changes): void {
  if (waiting.length === 0) return;
  const { waitingEvents } = sim.limits;
  const drop = (why: string) =>
    changes.add(
      'event-removed',
      `Events waiting for "${bareId(sim.breedOf(slot).behavior.id)}" were dropped, as ${why}.`,
      sim.store.id[slot],
    );
  if (sim.store.status[slot] !== ACTIVE) return drop('it is now in a final state');
  const letters = waiting.flatMap((letter) => refit(sim, slot, letter, changes) ?? []);
  if (letters.length > waitingEvents) drop(`only the first ${waitingEvents} may wait (the limit "waitingEvents")`);
  for (const letter of letters.slice(0, waitingEvents)) sim.mail.send(slot, structuredClone(letter));
}
