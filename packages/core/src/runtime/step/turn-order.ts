import { draw } from '../../base/chance.ts';
import type { Simulation } from '../state/simulation.ts';
import { WORLD } from '../state/world-state.ts';

const buffers = new WeakMap<Simulation, Int32Array>();

/** The first `size` creatures, in the order of this step's turns. */
export function turnOrder(sim: Simulation, size: number): Int32Array {
  const { order, shuffle } = sim.plan;
  const byId = sim.population.order.slots;
  if (order.length === 0 && !shuffle) return byId;
  let turns = buffers.get(sim);
  if (!turns || turns.length < size) buffers.set(sim, (turns = new Int32Array(byId.length)));
  const { archetypes } = sim;
  const { archetype, chanceKey, chanceCount } = sim.store;
  const key = chanceKey[WORLD]!;
  let drawn = chanceCount[WORLD]!;
  for (let group = 0, end = 0; end < size; group++) {
    const start = end;
    // Groups lie mixed, so a branch here could not be predicted.
    for (let i = 0; i < size && end < size; i++)
      end += +(archetypes[archetype[(turns[end] = byId[i]!)]!]!.group === group);
    if (!shuffle) continue;
    for (let i = end - 1; i > start; i--) {
      const other = start + ((draw(key, ++drawn) * (i - start + 1)) | 0);
      const slot = turns[i]!;
      turns[i] = turns[other]!;
      turns[other] = slot;
    }
  }
  chanceCount[WORLD] = drawn;
  return turns;
}
