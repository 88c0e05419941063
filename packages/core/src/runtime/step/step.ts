import type { ScriptPlan } from '../../language/model/world.ts';
import { countOf, setComputedValues, setPlainValues, spawnFromPlan } from '../operations/spawn.ts';
import { fromData, writeVar } from '../operations/values.ts';
import type { Engine } from '../state/engine.ts';
import { NO_DATA } from '../state/event-queues.ts';
import { Fault } from '../state/fault.ts';
import type { Simulation } from '../state/simulation.ts';
import { WORLD } from '../state/world-state.ts';
import { turnOrder } from './turn-order.ts';

const WORLD_ONLY = Int32Array.of(WORLD);
const SPARE_CONFIGURATIONS = 10_000;

/** Fills a new world. A fault here has no creature to blame, so it is thrown. */
export function begin(sim: Simulation): void {
  setPlainValues(sim, WORLD);
  setComputedValues(sim, WORLD, WORLD);
  sim.space.begin?.();
  sim.engine.start(WORLD, undefined);
  for (const plan of sim.plan.spawn) {
    try {
      const count = countOf(sim, plan.count, WORLD);
      for (let i = 0; i < count; i++) {
        sim.budget.stepVisits = 0;
        const refusal = spawnFromPlan(sim, plan);
        if (typeof refusal === 'number') continue;
        const skipped =
          count - i > 1
            ? `${count - i} of "${plan.profile.species!.label}" were`
            : `A "${plan.profile.species!.label}" was`;
        sim.trace.warn(WORLD, 'no-room', `${skipped} skipped: ${refusal}`, plan.doc.span);
        break;
      }
    } catch (error) {
      if (error instanceof Fault) error.span ??= plan.doc.span;
      throw error;
    }
  }
  sim.population.sweep();
}

function runScript(sim: Simulation, { to, doc }: ScriptPlan): void {
  const { population } = sim;
  const { set = {}, event, data = NO_DATA, at, remove } = doc.value;
  const slots = !to
    ? [WORLD]
    : 'name' in to
      ? population.named(to.name)
      : population.all().filter((slot) => sim.archetypeOf(slot).is(to.kind));
  for (const slot of slots) {
    try {
      const { vars } = sim.archetypeOf(slot).profile;
      for (const [name, value] of Object.entries(set)) {
        const variable = vars.get(name);
        if (variable) writeVar(sim, slot, name, fromData(sim, variable, value));
      }
      if (at) sim.space.place(slot, { x: at[0]!, y: at[1]! });
      if (event !== undefined) sim.queues.send(slot, { event, data: data as typeof NO_DATA });
      if (remove) population.remove(slot);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      sim.trace.warn(slot, error.code, `The script could not go on: ${error.message}`, doc.span);
    }
  }
}

/** Parallel regions and history can make endless configurations, so those left behind are let go. */
function dropSpareConfigurations(sim: Simulation): void {
  const { configurations, store } = sim;
  if (configurations.size <= SPARE_CONFIGURATIONS + 2 * store.used) return;
  configurations.keepOnly(
    new Set([...store.configuration.subarray(0, store.used), ...sim.archetypes.map(({ unborn }) => unborn)]),
  );
  sim.engine.configurationsDropped?.();
}

/** All that comes before the first turn. Gives the number of creatures that take one. */
function openStep(sim: Simulation): number {
  sim.population.sweep();
  sim.budget.beginStep();
  // Those spawned during the step, even by the world, are not among its turns.
  const { size } = sim.population.order;
  sim.tick++;
  const script = sim.plan.script.get(sim.tick);
  if (script) for (const entry of script) runScript(sim, entry);
  return size;
}

/** Takes a step only as far as the turn of one creature, for a copy of a world that is thrown away afterward. */
export function stepUntilTurnOf(sim: Simulation, slot: number): void {
  const size = openStep(sim);
  if (slot === WORLD) return;
  sim.engine.turns(WORLD_ONLY, 1);
  const order = turnOrder(sim, size);
  sim.engine.turns(order, order.indexOf(slot));
}

/** A debugger may pass an `engine` that stands between the step and the world's own. */
export function step(sim: Simulation, engine: Pick<Engine, 'turns'> = sim.engine): void {
  const size = openStep(sim);
  engine.turns(WORLD_ONLY, 1);
  engine.turns(turnOrder(sim, size), size);
  sim.clock = sim.tick;
  sim.population.sweep();
  dropSpareConfigurations(sim);
}
