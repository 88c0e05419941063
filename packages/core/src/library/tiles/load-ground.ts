import type { TerritoryRules } from '../../packs/schema/territory.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import type { Retime, SavedGround, Space } from '../../runtime/state/space.ts';
import type { Extra } from '../../runtime/state/store.ts';
import type { Territories } from './territories.ts';
import { NO_TILE, type TileMap } from './tile-map.ts';

/** What it needs of the space that calls it. */
interface Tiled extends Pick<Space, 'place' | 'stop'> {
  readonly map: TileMap;
  readonly territories: Territories;
  readonly destination: Extra;
  readonly departure: Extra;
  territoryRules(slot: number): TerritoryRules | undefined;
  journey(slot: number): { start: number; end: number } | undefined;
}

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

/** Carries positions, territories and journeys over to a map that may have changed. Tiles keep their [x, y]. */
export function loadGround(
  sim: Simulation,
  space: Tiled,
  { width }: SavedGround,
  report: (message: string, slot: number) => void,
  retime: Retime,
): void {
  const { map, territories, destination, departure } = space;
  const moved = (old: number): number => {
    const [x, y] = [old % width, Math.floor(old / width)];
    return x < map.width && y < map.height ? map.at(x, y) : NO_TILE;
  };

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
    const rules = space.territoryRules(slot);
    if (rules && !held) {
      report('It must now have a territory, and claimed one where it stands.', slot);
      sim.beginTurn();
      const size = rules.size.map((written) => territories.sizeFor(slot, written));
      territories.held.set(slot, territories.claim(slot, size, rules, tile)!);
      territories.visit(slot, tile, true);
    }
    if (map.x(tile) !== x || map.y(tile) !== y) {
      report(`It could no longer stand at [${x}, ${y}], and was moved to [${map.x(tile)}, ${map.y(tile)}].`, slot);
      space.place(slot, { x: map.x(tile), y: map.y(tile) });
    }
    const journey = space.journey(slot);
    if (!journey) continue;
    const to = moved(destination.data[slot]!);
    if (map.passable(to) && map.distance(tile, to) === 1) {
      destination.data[slot] = to;
      departure.data[slot] = Math.max(0, retime(journey.start)) + 1;
      sim.queues.arrival.data[slot] = Math.max(1, retime(journey.end));
    } else {
      report('The tile it was traveling to can no longer be entered, so it stopped.', slot);
      space.stop(slot);
    }
  }
}
