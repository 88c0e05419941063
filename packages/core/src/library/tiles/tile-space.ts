import type { Data } from '../../base/data.ts';
import type { Initial, Variable } from '../../language/model/field.ts';
import type { Value, Vec } from '../../language/model/types.ts';
import { workOfCode } from '../../language/model/work.ts';
import type { TerritoryRules } from '../../packs/schema/territory.ts';
import { encode } from '../../runtime/operations/values.ts';
import { Fault } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import type { Placement, Pose, Retime, SavedGround, Scenery, Space } from '../../runtime/state/space.ts';
import type { Extra } from '../../runtime/state/store.ts';
import { WORLD } from '../../runtime/state/world-state.ts';
import { loadGround } from './load-ground.ts';
import { Router } from './router.ts';
import { Territories } from './territories.ts';
import { NO_TILE, offMap, type Terrain, type TileMap } from './tile-map.ts';

/** The price of a tile that a search for a way looks at. */
const ROUTING = 25;
const ONE_TILE: TerritoryRules = { size: [1, 1] };

export interface TileValue {
  readonly variable: Variable;
  readonly initial: Initial;
}

/** A grid of terrain. Every creature stands on a passable tile, and stays on it until a journey ends. */
export class TileSpace implements Space {
  readonly type = 'tiles';
  readonly manhattan = true;
  readonly grain = 1;
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly map: TileMap;
  readonly territories: Territories;
  readonly values = new Map<string, TileValue & { data: Float64Array }>();
  /** The tile being entered and the step of setting out, while an arrival is scheduled; otherwise 0. */
  readonly destination: Extra;
  readonly departure: Extra;
  private readonly router: Router;
  private readonly sim: Simulation;

  constructor(sim: Simulation, map: TileMap, values: readonly TileValue[]) {
    this.sim = sim;
    this.map = map;
    this.width = map.width | 0;
    this.height = map.height;
    this.wrap = map.wrap;
    this.router = new Router(map);
    this.territories = new Territories(sim, map);
    this.destination = sim.store.extra('destination');
    this.departure = sim.store.extra('departure');
    for (const { variable, initial } of values) {
      const data = new Float64Array(map.cells.length);
      // As with variables, plain values come first, so that every starting expression can read them.
      if ('data' in initial) data.fill(encode(sim, WORLD, variable, initial.data as Value));
      this.values.set(variable.name, { variable, initial, data });
    }
  }

  begin(): void {
    for (const [name, { initial }] of this.values) if ('code' in initial) this.fill(name);
  }

  /** Gives a value its starting numbers. The world stands on each tile in turn, so the expression may ask terrain(). */
  fill(name: string): void {
    const { sim, map } = this;
    const { variable, initial, data } = this.values.get(name)!;
    for (let tile = data.length - 1; tile >= 0; tile--) {
      sim.store.x[WORLD] = map.x(tile);
      sim.store.y[WORLD] = map.y(tile);
      sim.beginTurn();
      if ('code' in initial) sim.budget.spend(8 + workOfCode(initial.code), initial.code.span);
      const value = 'code' in initial ? sim.engine.evaluate(initial.code, WORLD) : (initial.data as Value);
      data[tile] = encode(sim, WORLD, variable, value);
    }
  }

  admit(slot: number, { at, territory }: Placement): string | undefined {
    const { map, sim } = this;
    const tile = at && map.at(at.x, at.y);
    if (tile !== undefined && !map.passable(tile)) return map.obstacle(at!.x, at!.y);
    const rules = this.territoryRules(slot);
    if (tile === undefined || territory !== undefined || rules) return this.findPlace(slot, tile, territory, rules);
    sim.store.x[slot] = map.x(tile);
    sim.store.y[slot] = map.y(tile);
    return undefined;
  }

  /** How a creature claims a territory, if it must have one. A herd always does. */
  territoryRules(slot: number): TerritoryRules | undefined {
    const { species, member } = this.sim.archetypeOf(slot).profile;
    return species?.definition.doc.value.territory ?? (member && ONE_TILE);
  }

  tileOf(slot: number): number {
    const { x, y } = this.sim.store;
    return (y[slot]! * this.width + x[slot]!) | 0;
  }

  place(slot: number, { x, y }: Vec): void {
    const tile = this.map.at(x, y);
    if (!this.map.passable(tile)) throw new Fault('impassable', this.map.obstacle(x, y)!);
    this.enter(slot, tile, true);
  }

  stop(slot: number): void {
    if (this.departure.data[slot] === 0) return;
    this.destination.data[slot] = this.departure.data[slot] = 0;
    this.sim.queues.scheduleArrival(slot, 0);
  }

  /** The neighbor on a shortest way to a tile, or the creature's own tile if it is there or there is no way. */
  stepToward(slot: number, to: number, within?: readonly number[]): number {
    const from = this.tileOf(slot);
    const { budget } = this.sim;
    if (within) budget.spend(within.length);
    const most = budget.mostVisits(ROUTING);
    const next = this.router.firstMove(from, to, most, within);
    budget.searched(this.router.work, ROUTING);
    if (this.router.work > most) return this.stepToward(slot, to, within);
    return next !== NO_TILE ? next : within ? this.stepToward(slot, to) : from;
  }

  travel(slot: number, to: number, steps: number): void {
    const next = this.stepToward(slot, to);
    if (next === this.tileOf(slot)) return this.stop(slot);
    this.destination.data[slot] = next;
    // One more than the step, so that 0 can mean "not traveling" on step 0 too.
    this.departure.data[slot] = this.sim.tick + 1;
    this.sim.queues.scheduleArrival(slot, Math.max(1, steps));
  }

  arrive(slot: number): void {
    this.enter(slot, this.destination.data[slot]!, false);
  }

  /** The tile being entered, and the steps of setting out and of arriving. */
  journey(slot: number): { x: number; y: number; start: number; end: number } | undefined {
    const end = this.sim.queues.arrival.data[slot]!;
    if (end === 0) return undefined;
    const to = this.destination.data[slot]!;
    return { x: this.map.x(to), y: this.map.y(to), start: this.departure.data[slot]! - 1, end };
  }

  tileValues(name: string): Float64Array | undefined {
    return this.values.get(name)?.data;
  }

  tileAt(x: number, y: number): number {
    return this.map.at(x, y);
  }

  tileIndex({ x, y }: Vec): number {
    const tile = this.map.at(x, y);
    if (tile === NO_TILE) throw new Fault('off-map', offMap(x, y, this));
    return tile;
  }

  terrainAt({ x, y }: Vec): Terrain | undefined {
    const tile = this.map.at(x, y);
    return tile === NO_TILE ? undefined : this.map.terrain(tile);
  }

  territory(slot: number): [number, number][] | undefined {
    return this.territories.held.get(slot)?.map((tile) => [this.map.x(tile), this.map.y(tile)]);
  }

  setTerritory(slot: number, tiles: readonly (readonly [number, number])[]): void {
    const { map, territories } = this;
    let obstacle = tiles.length === 0 ? 'A territory needs at least one tile.' : undefined;
    for (const [x, y] of tiles) obstacle ??= map.obstacle(x, y);
    if (obstacle) throw new Fault('impassable', obstacle);
    territories.held.set(slot, [...new Set(tiles.map(([x, y]) => map.at(x, y)))]);
    territories.waypoint.data[slot] = 0;
    territories.visit(slot, this.tileOf(slot), true);
  }

  /** One that travels is part of the way to the next tile. */
  pose(slot: number, pose: Pose): void {
    const journey = this.journey(slot);
    if (!journey) return;
    const share = (this.sim.tick - journey.start) / (journey.end - journey.start);
    // A neighbor that seems far off lies across the edge of a wrapped map.
    const toward = (gap: number) => share * (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
    pose.x += toward(journey.x - pose.x);
    pose.y += toward(journey.y - pose.y);
  }

  scenery(): Scenery {
    return { terrains: this.map.terrains.map((terrain) => ({ ...terrain })), tiles: this.map.cells.slice() };
  }

  /** Terrain follows from the content and the seed, so it is not saved. */
  save(): SavedGround {
    const values = Array.from(this.values, ([name, { data }]) => [name, Array.from(data, (value) => value + 0)]);
    return { width: this.width, height: this.height, values: Object.fromEntries(values) };
  }

  load(saved: Data, report: (message: string, slot: number) => void, retime: Retime): void {
    loadGround(this.sim, this, saved as SavedGround, report, retime);
  }

  /** Admits a creature that has no tile yet, or that is to have a territory. */
  private findPlace(
    slot: number,
    asked: number | undefined,
    territory: Placement['territory'],
    rules: TerritoryRules | undefined,
  ): string | undefined {
    const { map, territories, sim } = this;
    const listed = typeof territory === 'object' ? territory : [];
    sim.budget.spend(100 + 30 * listed.length);
    let obstacle: string | undefined;
    for (const [x, y] of listed) obstacle ??= map.obstacle(x!, y!);
    if (obstacle) return obstacle;
    let tile = asked;
    let tiles: readonly number[] | undefined;
    if (typeof territory === 'number') {
      tiles = territories.held.get(territory);
      tile ??= tiles?.[0] ?? this.tileOf(territory);
    } else if (listed.length > 0) tiles = [...new Set(listed.map(([x, y]) => map.at(x!, y!)))];
    if (rules && !tiles) {
      const size = rules.size.map((written) => territories.sizeFor(slot, written));
      tiles = territories.claim(slot, size, rules, tile);
      if (!tiles) return `The map has no room for a territory of ${Math.min(...size)} connected passable tiles.`;
    }
    tile ??= tiles?.[0] ?? territories.findRoom(slot, 1);
    if (tile === NO_TILE) return 'The map has no room: none of its tiles is passable.';
    sim.store.x[slot] = map.x(tile);
    sim.store.y[slot] = map.y(tile);
    if (tiles) territories.held.set(slot, tiles);
    territories.visit(slot, tile, true);
    return undefined;
  }

  private enter(slot: number, tile: number, jumped: boolean): void {
    this.stop(slot);
    const { store, index } = this.sim;
    const y = (store.y[slot] = this.map.y(tile));
    store.x[slot] = tile - y * this.width;
    index.refile(slot);
    this.territories.visit(slot, tile, jumped);
  }
}
