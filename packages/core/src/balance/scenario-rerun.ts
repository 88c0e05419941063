import type { World, WorldOptions } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';

/** Makes a new world of the run that failed. */
export type Rerun = (listener?: WorldOptions['listener']) => World;

export function worldAt(rerun: Rerun, tick: number): World {
  const world = rerun();
  world.step(tick);
  return world;
}

/** From now on, hands each turn of a world to `each`, which either calls `take` or takes the turn on another engine. */
export function interceptTurns(world: World, each: (slot: number, take: () => void) => void): void {
  const { engine, store } = simulationOf(world);
  const turns = engine.turns.bind(engine);
  engine.turns = (slots, count) => {
    for (let i = 0; i < count; i++) if (store.has(slots[i]!)) each(slots[i]!, () => turns(slots.subarray(i), 1));
  };
}
