import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import { Census } from '../runtime/state/census.ts';

/** Begins to count. A world has one census at a time, and it is good until the world is reloaded. */
export const startCensus = (world: World): Pick<Census, 'update' | 'result'> => new Census(simulationOf(world));
