import type { World, WorldOptions } from '#core';

/** Makes a new world of the run that failed. */
export type Rerun = (listener?: WorldOptions['listener']) => World;

/** The first and the last step to look at. */
export type Window = readonly [from: number, to: number];

export function worldAt(rerun: Rerun, tick: number): World {
  const world = rerun();
  world.step(tick);
  return world;
}
