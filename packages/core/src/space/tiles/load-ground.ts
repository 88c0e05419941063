import { isRecord } from '../../model/literal.ts';
import type { Data } from '../../model/types.ts';
import type { Simulation } from '../../runtime/simulation.ts';
import { NO_TILE, type TileMap } from './tile-map.ts';
import type { TileSpace } from './tile-space.ts';

export type SavedGround = { width: number; height: number; values: Record<string, number[]> };

/** Looks in ever wider diamonds round the nearest point of the map. */
function nearestPassable(map: TileMap, fromX: number, fromY: number): number {
  const x = Math.max(0, Math.min(fromX, map.width - 1));
  const y = Math.max(0, Math.min(fromY, map.height - 1));
  for (let reach = 0; reach < map.width + map.height; reach++) {
    for (let across = -reach; across <= reach; across++) {
      const down = reach - Math.abs(across);
      for (const tile of [map.at(x + across, y - down), map.at(x + across, y + down)])
        if (map.passable(tile)) return tile;
    }
  }
  return NO_TILE;
}

/** Carries values, positions, territories and journeys over to a map that may have changed. Tiles keep their [x, y]. */
export function loadGround(
  sim: Simulation,
  space: TileSpace,
  saved: Data,
  report: (message: string, slot?: number) => void,
): void {
  const { map, territories, destination } = space;
  const { width = map.width, values } = (isRecord(saved) ? saved : {}) as Partial<SavedGround>;
  const moved = (old: number): number => {
    const [x, y] = [old % width, Math.floor(old / width)];
    return x < map.width && y < map.height ? map.at(x, y) : NO_TILE;
  };

  const kept = new Map(Object.entries(values ?? {}));
  for (const [name, { data }] of space.values) {
    const old = kept.get(name);
    if (width !== map.width || old?.length !== data.length) space.fill(name);
    if (Array.isArray(old)) {
      old.forEach((value, tile) => {
        if (moved(tile) !== NO_TILE && Number.isFinite(value)) data[moved(tile)] = value;
      });
    }
    kept.delete(name);
  }
  for (const name of kept.keys()) report(`The tile value "${name}" no longer exists.`);

  for (const slot of sim.population.all()) {
    const [x, y] = [sim.store.x[slot]!, sim.store.y[slot]!];
    const tile = nearestPassable(map, x, y);
    if (tile === NO_TILE) {
      report('The map has no passable tile left, so it was removed.', slot);
      sim.population.remove(slot);
      continue;
    }
    const held = territories.held.get(slot);
    if (held) {
      const left = held.map(moved).filter((own) => map.passable(own));
      territories.held.set(slot, left.length > 0 ? left : [tile]);
      if (left.length < held.length) report('Part of its territory is no longer passable, and was given up.', slot);
      if (left.length < held.length || left[territories.waypoint.data[slot]!] === undefined) {
        territories.waypoint.data[slot] = 0;
        territories.visit(slot, tile, true);
      }
    }
    if (map.x(tile) !== x || map.y(tile) !== y) {
      report(`It could no longer stand at [${x}, ${y}], and was moved to [${map.x(tile)}, ${map.y(tile)}].`, slot);
      space.place(slot, { x: map.x(tile), y: map.y(tile) });
    }
    if (!space.journey(slot)) continue;
    const to = moved(destination.data[slot]!);
    if (map.passable(to) && map.distance(tile, to) === 1) destination.data[slot] = to;
    else {
      report('The tile it was traveling to can no longer be entered, so it stopped.', slot);
      space.stop(slot);
      sim.scheduleArrival(slot, 0);
    }
  }
}
