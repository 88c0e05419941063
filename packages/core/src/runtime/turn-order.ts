import { WORLD, type Simulation } from './simulation.ts';

const buffers = new WeakMap<Simulation, Int32Array>();

/** The first `size` creatures, in the order of this step's turns. */
export function turnOrder(sim: Simulation, size: number): Int32Array {
  const { order, shuffle } = sim.plan;
  const byId = sim.population.order.slots;
  if (order.length === 0 && !shuffle) return byId;
  let turns = buffers.get(sim);
  if (!turns || turns.length < size) buffers.set(sim, (turns = new Int32Array(byId.length)));
  const { breeds } = sim;
  const { breed } = sim.store;
  for (let group = 0, end = 0; end < size; group++) {
    const start = end;
    for (let i = 0; i < size; i++) if (breeds[breed[byId[i]!]!]!.group === group) turns[end++] = byId[i]!;
    if (!shuffle) continue;
    for (let i = end - 1; i > start; i--) {
      const other = start + Math.floor(sim.random(WORLD) * (i - start + 1));
      const slot = turns[i]!;
      turns[i] = turns[other]!;
      turns[other] = slot;
    }
  }
  return turns;
}
