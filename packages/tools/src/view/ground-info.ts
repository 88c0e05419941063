import type { World } from '#core';
import { probeOf, type WorldLook } from '#toolkit';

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
}

export function groundInfo(world: World): GroundInfo {
  const probe = probeOf(world);
  const { obstacles = [], terrains = [], tiles = new Uint8Array() } = probe.scenery();
  const { look = {} } = probe.plan.definition.doc.value;
  return { ...world.space, wrap: probe.space.wrap, look, obstacles, terrains, tiles };
}
