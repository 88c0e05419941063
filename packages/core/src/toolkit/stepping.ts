import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import { exists } from '../runtime/operations/fields.ts';
import type { WorldEvents } from '../runtime/state/events.ts';
import { step, stepUntilTurnOf } from '../runtime/step/step.ts';
import type { Handle } from './probe.ts';

// Other ways to run a world than a game's, for a world that a tool has made for itself.

/** Takes the next step up to where a creature's turn begins. The step is never finished, so the world cannot go on. */
export function stepUntilTurn(world: World, creature: Handle): void {
  const sim = simulationOf(world);
  stepUntilTurnOf(sim, creature);
  sim.beginTurn();
  sim.clock = sim.tick;
}

/** Takes a step, and hands each turn to `each`, which calls `proceed` or has an `Evaluator` take it. No listener is told. */
export function stepByTurns(world: World, each: (creature: Handle, proceed: () => void) => void): void {
  const sim = simulationOf(world);
  step(sim, {
    turns(slots, count) {
      for (let i = 0; i < count; i++)
        if (exists(sim, slots[i]!)) each(slots[i] as Handle, () => sim.engine.turns(slots.subarray(i), 1));
    },
  });
  sim.trace.clear();
}

/** Spares a world the building of all other types of event, until a listener is added or removed. */
export function limitEvents(world: World, types: readonly (keyof WorldEvents)[]): void {
  const { wanted } = simulationOf(world).trace;
  for (const type of Object.keys(wanted) as (keyof WorldEvents)[]) wanted[type] = types.includes(type);
}
