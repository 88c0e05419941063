import type { World } from '#core';
import { probeOf, unmetNeed, type Species, type WorldLook, type WorldProbe } from '#toolkit';

/** What stays still in a world, for drawing. */
export interface GroundInfo {
  type: World['space']['type'];
  width: number;
  height: number;
  wrap: boolean;
  look: WorldLook;
  obstacles: readonly { x: number; y: number; radius: number }[];
  terrains: readonly { name: string; passable: boolean; color: string }[];
  /** Indexes into `terrains`, row by row. */
  tiles: Uint8Array;
  /** The ids of the species that can live here. */
  species: string[];
}

/** The world must meet the needs of all that it spawns too, and so on. */
function canLiveIn({ model, plan }: WorldProbe, { behavior }: Species): boolean {
  const reached = new Set([behavior]);
  for (const each of reached) {
    if (unmetNeed(each, plan)) return false;
    for (const id of each.spawns) reached.add(model.species.get(id)?.behavior ?? each);
  }
  return true;
}

export function groundInfo(world: World): GroundInfo {
  const probe = probeOf(world);
  const { obstacles = [], terrains = [], tiles = new Uint8Array() } = probe.scenery();
  const { look = {} } = probe.plan.definition.doc.value;
  const species = [...probe.model.species.values()].filter((each) => canLiveIn(probe, each)).map(({ id }) => id);
  return { ...world.space, wrap: probe.space.wrap, look, obstacles, terrains, tiles, species };
}
