import { draw } from '../../base/chance.ts';
import { remembered } from '../../base/remembered.ts';
import type { Simulation } from '../state/simulation.ts';
import { WORLD } from '../state/world-state.ts';

/** Creatures by group and then by id. `ends` says where each group stops, and `version` is that of the population. */
const groupsOf = remembered(({ plan }: Simulation) => ({
  slots: new Int32Array(0),
  groupAt: new Int32Array(0),
  ends: new Int32Array(plan.order.length + 1),
  size: 0,
  version: -1,
}));

type Groups = ReturnType<typeof groupsOf>;

function sortIntoGroups({ archetypes, store: { archetype }, population }: Simulation, size: number, groups: Groups) {
  const byId = population.order.slots;
  if (groups.slots.length < size) {
    groups.slots = new Int32Array(byId.length);
    groups.groupAt = new Int32Array(byId.length);
  }
  const { slots, groupAt, ends } = groups;
  groups.size = size;
  groups.version = population.version;
  if (ends.length === 1) {
    ends[0] = size;
    for (let i = 0; i < size; i++) slots[i] = byId[i]!;
    return;
  }
  ends.fill(0);
  // Looked up in a pass of its own, where no lookup waits for the one before.
  for (let i = 0; i < size; i++) groupAt[i] = archetypes[archetype[byId[i]!]!]!.group;
  for (let i = 0; i < size; i++) ends[groupAt[i]!]!++;
  for (let group = 0, start = 0; group < ends.length; group++) {
    const count = ends[group]!;
    ends[group] = start;
    start += count;
  }
  for (let i = 0; i < size; i++) slots[ends[groupAt[i]!]!++] = byId[i]!;
}

function shuffleEach({ store: { chanceKey, chanceCount } }: Simulation, { slots, ends }: Groups): void {
  const key = chanceKey[WORLD]!;
  let drawn = chanceCount[WORLD]!;
  for (let group = 0, start = 0; group < ends.length; start = ends[group++]!) {
    for (let i = ends[group]! - 1; i > start; i--) {
      const other = start + ((draw(key, ++drawn) * (i - start + 1)) | 0);
      const slot = slots[i]!;
      slots[i] = slots[other]!;
      slots[other] = slot;
    }
  }
  chanceCount[WORLD] = drawn;
}

/** The first `size` creatures, in the order of this step's turns. */
export function turnOrder(sim: Simulation, size: number): Int32Array {
  const { order, shuffle } = sim.plan;
  if (order.length === 0 && !shuffle) return sim.population.order.slots;
  const groups = groupsOf(sim);
  if (shuffle || groups.version !== sim.population.version || groups.size !== size) sortIntoGroups(sim, size, groups);
  if (shuffle) shuffleEach(sim, groups);
  return groups.slots;
}
