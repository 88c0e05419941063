import { speciesMachine } from '@ethogram/core/xstate';
import { expect } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { traced } from './twins.ts';

/** The dotted paths of the leaves in a state value. */
const leavesOf = (value) =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([key, inner]) => {
        const below = leavesOf(inner);
        return below.length > 0 ? below.map((path) => `${key}.${path}`) : [key];
      });

/** Drives a machine as an actor would, on a clock that counts whole steps. Between events it is only JSON. */
function drive(machine, stepMs) {
  const timers = new Map();
  const run = { tick: 0, emitted: [], snapshot: undefined, error: undefined, send, sendDue };
  function take([snapshot, actions]) {
    run.error = snapshot.error;
    if (run.error) return;
    run.snapshot = machine.restoreSnapshot(JSON.parse(JSON.stringify(machine.getPersistedSnapshot(snapshot))));
    expect(leavesOf(run.snapshot.value).sort()).toEqual(leavesOf(snapshot.value).sort());
    // Every other step goes on from the live snapshot, where XState's own slips would pile up.
    if (run.tick % 4 !== 0) run.snapshot = snapshot;
    for (const { type, params } of actions) {
      if (type === 'xstate.emit') run.emitted.push(params.event);
      if (type === 'xstate.cancel') timers.delete(params.sendId);
      if (type !== 'xstate.raise' || params.delay === undefined) continue;
      const due = run.tick + Math.max(1, Math.ceil(params.delay / stepMs - 1e-9));
      const state = [...machine.idMap.values()].findLast(({ transitions }) => transitions.has(params.id));
      timers.set(params.id, { ...params, due, order: state.order });
    }
  }
  function send(event) {
    if (run.error || run.snapshot.status !== 'active') return;
    try {
      take(transition(machine, run.snapshot, event));
    } catch (error) {
      if (!('code' in error)) throw error;
      run.error = error;
    }
  }
  /** In file order, and the shortest first. */
  function sendDue() {
    const due = [...timers.values()].filter((timer) => timer.due <= run.tick);
    const [first] = due.sort((a, b) => a.order - b.order || a.delay - b.delay);
    if (!first) return;
    timers.delete(first.id);
    send(first.event);
    sendDue();
  }
  take(initialTransition(machine));
  return run;
}

/**
 * Runs the creature `a` of a world beside the machine of its species, and holds them to the same states, variables,
 * place, emits and fault. `eventsAt` gives what both hear on a step. Gives the world's events.
 */
export function expectSameAsMachine(content, id, steps, options, eventsAt = (_tick) => []) {
  const { world, events } = traced(content, id, options);
  const creature = world.get('a');
  const machine = speciesMachine(content, creature.species, {
    seed: options.seed,
    step: `${1000 * world.stepSeconds}ms`,
  });
  const run = drive(machine, 1000 * world.stepSeconds);
  for (;;) {
    const fault = events.find(({ type }) => type === 'fault');
    // A world counts towards its limits by the turn, and a machine by the event.
    if (fault && ['limit', 'transition-loop'].includes(fault.code) && run.error?.code !== fault.code) return events;
    expect(run.error?.code).toBe(fault?.code);
    if (fault) return events;
    const { value, context } = run.snapshot;
    const { states, vars, at = context.at } = creature.toJSON();
    const emitted = events.filter(({ type }) => type === 'emit').map(({ event, data }) => ({ ...data, type: event }));
    expect({ states: leavesOf(value).sort(), emitted: run.emitted }).toEqual({ states: states.toSorted(), emitted });
    // A machine that has ended takes no more steps, so its timers stand still.
    if (run.snapshot.status === 'done') return events;
    expect(JSON.stringify({ vars: context.vars, at: context.at })).toBe(JSON.stringify({ vars, at }));
    if (run.tick++ === steps) return events;
    for (const { type, ...data } of eventsAt(run.tick)) {
      if (!machine.events.includes(type) && !machine.events.includes('*')) continue;
      creature.send(type, data);
      run.send({ ...data, type });
    }
    run.sendDue();
    run.send({ type: 'ethogram.step' });
    world.step();
  }
}
