import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { WorldLook } from '../schema/look.ts';
import { PlaneSpace } from '../space/plane/plane.ts';
import { TileSpace } from '../space/tiles/tile-space.ts';

/** What stays still in a world, for drawing. */
export interface GroundInfo {
  type: 'none' | 'plane' | 'tiles';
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
  const { space, plan } = simulationOf(world);
  const { type, width, height, wrap } = space;
  const map = space instanceof TileSpace ? space.map : undefined;
  return {
    type,
    width,
    height,
    wrap,
    look: plan.definition.doc.value.look ?? {},
    obstacles: space instanceof PlaneSpace ? space.ground.obstacles.map((obstacle) => ({ ...obstacle })) : [],
    terrains: map?.terrains.map((terrain) => ({ ...terrain })) ?? [],
    tiles: map?.cells.slice() ?? new Uint8Array(),
  };
}
