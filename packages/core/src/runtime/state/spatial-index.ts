import type { Kind } from '../../language/model/kind.ts';
import type { SlotList } from '../../language/model/types.ts';
import type { Archetype } from './archetype.ts';
import { Grid } from './grid.ts';
import { enlarge } from './scratch.ts';
import type { Space } from './space.ts';
import type { WorldState } from './world-state.ts';

const MOST_CELLS_IN_GRID = 2 ** 22;
/** Over all grids. Past it they are dropped, to be built again as they are asked for. */
const MOST_CELLS = 2 ** 26;

/** A query's arguments, as fields so that they need not be boxed, and the grid that served it last. */
export interface Search {
  readonly kind: Kind | undefined;
  x: number;
  y: number;
  range: number;
  grid: Grid | undefined;
  gridRange: number;
}

/**
 * Finds creatures by kind and range. There is a grid for each kind and power of two of range, built when first asked for.
 * What a query returns, and in what order, depends on positions and ids alone, so sums over it repeat after a save.
 */
export class SpatialIndex {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly manhattan: boolean;
  private readonly state: WorldState;
  private readonly smallestCell: number;
  private readonly byKind = new Map<string, Grid[]>();
  private grids: Grid[] = [];

  constructor(state: WorldState, { width, height, wrap, manhattan, grain = 1 / 1024 }: Space) {
    this.state = state;
    this.width = width;
    this.height = height;
    this.wrap = wrap;
    this.manhattan = manhattan;
    let cell = grain;
    while (width < Infinity && Math.ceil(width / cell) * Math.ceil(height / cell) > MOST_CELLS_IN_GRID) cell *= 2;
    this.smallestCell = cell;
    state.store.onLayout.push(() => this.grids.forEach((grid) => grid.grow(state.store.capacity)));
  }

  /** From one x to another, the short way round. */
  dx(from: number, to: number): number {
    const d = to - from;
    return !this.wrap ? d : d * 2 > this.width ? d - this.width : d * 2 < -this.width ? d + this.width : d;
  }

  dy(from: number, to: number): number {
    const d = to - from;
    return !this.wrap ? d : d * 2 > this.height ? d - this.height : d * 2 < -this.height ? d + this.height : d;
  }

  distance(x: number, y: number, toX: number, toY: number): number {
    const dx = this.dx(x, toX);
    const dy = this.dy(y, toY);
    return this.manhattan ? Math.abs(dx) + Math.abs(dy) : Math.sqrt(dx * dx + dy * dy);
  }

  /** The test that every query uses. It compares squares, so it can differ from `distance` in the last bit. */
  inRange(x: number, y: number, slot: number, range: number): boolean {
    const dx = this.dx(x, this.state.store.x[slot]!);
    const dy = this.dy(y, this.state.store.y[slot]!);
    return this.manhattan ? Math.abs(dx) + Math.abs(dy) <= range : dx * dx + dy * dy <= range * range;
  }

  addArchetype(archetype: Archetype): void {
    archetype.grids = archetype.profile.species ? this.grids.filter((grid) => archetype.is(grid.kind)) : [];
  }

  insert(slot: number): void {
    const { x, y, id } = this.state.store;
    const { grids } = this.state.archetypeOf(slot);
    for (let i = 0; i < grids.length; i++) grids[i]!.link(slot, grids[i]!.cellAt(x[slot]!, y[slot]!), id);
  }

  remove(slot: number): void {
    const { grids } = this.state.archetypeOf(slot);
    for (let i = 0; i < grids.length; i++) grids[i]!.unlink(slot);
  }

  /** Changes a position. */
  move(slot: number, x: number, y: number): void {
    const { store } = this.state;
    store.x[slot] = x;
    store.y[slot] = y;
    this.refile(slot);
  }

  /** For one whose position was just written to the store, which spares a busy caller the boxing of two numbers. */
  refile(slot: number): void {
    const { store } = this.state;
    if (!store.has(slot)) return;
    const { grids } = this.state.archetypeOf(slot);
    for (let i = 0; i < grids.length; i++) {
      const grid = grids[i]!;
      const cell = grid.cellAt(store.x[slot]!, store.y[slot]!);
      if (cell === grid.cell[slot]) continue;
      grid.unlink(slot);
      grid.link(slot, cell, store.id);
    }
  }

  /** Adds to `found` the creatures of a kind within `range` (which may be infinite), but not `except`. Counts as visits. */
  query(kind: Kind | undefined, x: number, y: number, range: number, except: number, found: SlotList): void {
    this.find(Object.assign(this.searchFor(kind), { x, y, range }), except, found);
  }

  searchFor(kind: Kind | undefined): Search {
    return { kind, x: 0.5, y: 0.5, range: 0.5, grid: undefined, gridRange: 0.5 };
  }

  /** `query`, for one that is asked again and again. */
  find(search: Search, except: number, found: SlotList): void {
    const { x, y, range } = search;
    if (!(range >= 0)) return;
    const { budget, limits, population } = this.state;
    // Once the step's visits are used up, the search is refused whatever it would find.
    if (budget.stepVisits > limits.visitsPerStep && budget.turnVisits + population.count <= limits.visitsPerTurn)
      budget.visit(0);
    if (!search.grid || search.gridRange !== range || search.grid.dropped) {
      search.grid = this.gridFor(search.kind, range);
      search.gridRange = range;
    }
    const { grid } = search;
    const { columns, rows, head, next } = grid;
    const { state } = this;
    const { x: xs, y: ys } = state.store;
    // The short way round is the lesser of the two ways. Without wrap, the other way is endless.
    const width = this.wrap ? this.width : Infinity;
    const height = this.wrap ? this.height : Infinity;
    const halfWidth = width / 2;
    const halfHeight = height / 2;
    const manhattan = +this.manhattan;
    const reach = manhattan === 1 ? range : range * range;
    const { slots } = found;
    const room = slots.length;
    let { size } = found;
    let visits = 0;
    grid.cover(search, this.wrap);
    for (let row = grid.top, { bottom, left, right } = grid; row <= bottom; row++) {
      const first = (row < rows ? row : row - rows) * columns;
      for (let column = left; column <= right; column++) {
        for (let slot = head[first + (column < columns ? column : column - columns)]!; slot !== 0; slot = next[slot]!) {
          if (size >= room) {
            // Starting again keeps calls out of the loop.
            enlarge(found);
            return this.find(search, except, found);
          }
          visits = (visits + 1) | 0;
          let dx = Math.abs(xs[slot]! - x);
          let dy = Math.abs(ys[slot]! - y);
          if (dx > halfWidth) dx = Math.abs(dx - width);
          if (dy > halfHeight) dy = Math.abs(dy - height);
          // Kept by counting it, as a branch here could not be predicted.
          slots[size] = slot;
          size = (size + (+((manhattan === 1 ? dx + dy : dx * dx + dy * dy) <= reach) & +(slot !== except))) | 0;
        }
      }
    }
    found.size = size;
    budget.visit(visits);
  }

  gridFor(kind: Kind | undefined, range: number): Grid {
    // Level 0 is one cell for the whole world.
    let level = 0;
    let cell = Infinity;
    if (this.width < Infinity && range * 2 < Math.max(this.width, this.height)) {
      for (level = 1, cell = this.smallestCell; cell < range; cell *= 2) level++;
    }
    const key = kind?.key ?? '';
    return this.byKind.get(key)?.[level] ?? this.build(kind, key, level, cell);
  }

  private build(kind: Kind | undefined, key: string, level: number, cell: number): Grid {
    const { store, archetypes, population } = this.state;
    if (this.grids.reduce((cells, grid) => cells + grid.head.length + grid.next.length, 0) > MOST_CELLS) {
      for (const grid of this.grids) grid.dropped = true;
      this.grids = [];
      this.byKind.clear();
    }
    const grid = new Grid(kind, this.width, this.height, cell, store.capacity);
    this.grids.push(grid);
    if (!this.byKind.has(key)) this.byKind.set(key, []);
    this.byKind.get(key)![level] = grid;
    for (const archetype of archetypes) this.addArchetype(archetype);
    for (const slot of population.all()) {
      if (this.state.archetypeOf(slot).is(kind)) grid.link(slot, grid.cellAt(store.x[slot]!, store.y[slot]!), store.id);
    }
    return grid;
  }
}
