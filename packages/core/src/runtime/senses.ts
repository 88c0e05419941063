import type { SlotList } from '../model/types.ts';
import type { Simulation } from './simulation.ts';

/** Sorts a set by each of `keys` (a list of values per creature, in the set's order), then nearest to (x, y), then by id. */
export function rank(
  sim: Simulation,
  list: SlotList,
  keys: readonly (readonly number[])[],
  x: number,
  y: number,
): void {
  if (list.size < 2) return;
  const { store, index, population } = sim;
  const rows = Array.from(list.slots.subarray(0, list.size), (slot, i) => {
    const body = population.bodyOf(slot);
    return { slot, keys: [...(keys[i] ?? []), index.distance(x, y, store.x[body]!, store.y[body]!), store.id[slot]!] };
  });
  rows.sort((a, b) => {
    const differing = a.keys.findIndex((key, i) => key !== b.keys[i]);
    return differing < 0 ? 0 : a.keys[differing]! - b.keys[differing]!;
  });
  rows.forEach(({ slot }, i) => (list.slots[i] = slot));
}
