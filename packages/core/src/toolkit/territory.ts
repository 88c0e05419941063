import type { Creature, Point, World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';

/** Gives a living creature other tiles, of which the first is home. It throws, and changes nothing, if one cannot be held. */
export function setTerritory(world: World, { id }: Creature, tiles: readonly Point[]): void {
  const { space, population } = simulationOf(world);
  if (!space.setTerritory) throw new Error('Only a world of tiles has territories.');
  space.setTerritory(population.find(id), tiles);
}
