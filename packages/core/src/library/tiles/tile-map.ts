export interface Terrain {
  readonly name: string;
  readonly passable: boolean;
  readonly color: string;
  readonly share: number;
}

/** Stands for a tile that is off the map, or that cannot be entered. */
export const NO_TILE = -1;

/** North, east, south and west, then the diagonals. */
export const DX = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const DY = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);

/** Ground that never changes. A tile is its index, row by row. */
export class TileMap {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly terrains: readonly Terrain[];
  /** Indexes into `terrains`. */
  readonly cells: Uint8Array;
  private readonly open: Uint8Array;
  /** For each tile: 0 if it was not looked at yet, 1 if it is in the open, else 2. */
  private readonly surroundings: Uint8Array;
  private regions: { of: Int32Array; sizes: number[]; roomiest: number } | undefined;

  constructor(width: number, wrap: boolean, terrains: readonly Terrain[], cells: Uint8Array) {
    this.width = width | 0;
    this.height = (cells.length / width) | 0;
    this.surroundings = new Uint8Array(cells.length);
    this.wrap = wrap;
    this.terrains = terrains;
    this.cells = cells;
    this.open = cells.map((terrain) => +terrains[terrain]!.passable);
  }

  at(x: number, y: number): number {
    const { width, height } = this;
    const column = Math.floor(x);
    const row = Math.floor(y);
    if (column >= 0 && column < width && row >= 0 && row < height) return (row * width + column) | 0;
    if (!this.wrap || !Number.isFinite(column + row)) return NO_TILE;
    return ((((row % height) + height) % height) * width + (((column % width) + width) % width)) | 0;
  }

  x(tile: number): number {
    return tile % this.width;
  }

  y(tile: number): number {
    return (tile / this.width) | 0;
  }

  terrain(tile: number): Terrain {
    return this.terrains[this.cells[tile]!]!;
  }

  passable(tile: number): boolean {
    return tile >= 0 && this.open[tile] === 1;
  }

  /** The tile beside (x, y) in one of eight directions, if it can be entered. */
  beside(x: number, y: number, direction: number): number {
    const tile = this.at(x + DX[direction]!, y + DY[direction]!);
    return this.passable(tile) ? tile : NO_TILE;
  }

  /** Whether eight passable tiles lie round one, with no edge between. */
  isInTheOpen(tile: number): boolean {
    return (this.surroundings[tile] ||= this.lookRound(this.x(tile), this.y(tile))) === 1;
  }

  neighbor(tile: number, direction: number): number {
    return this.beside(this.x(tile), this.y(tile), direction);
  }

  distance(from: number, to: number): number {
    const across = Math.abs(this.x(from) - this.x(to));
    const down = Math.abs(this.y(from) - this.y(to));
    return this.wrap ? Math.min(across, this.width - across) + Math.min(down, this.height - down) : across + down;
  }

  /** Equal for two tiles that can be walked between; 0 on impassable ground. */
  region(tile: number): number {
    return (this.regions ??= this.findRegions()).of[tile]!;
  }

  /** How many tiles can be walked to from this one, itself included. */
  room(tile: number): number {
    const region = this.region(tile);
    return this.regions!.sizes[region]!;
  }

  /** A tile of the largest region. */
  roomiest(): number {
    return (this.regions ??= this.findRegions()).roomiest;
  }

  /** Why nobody can stand at (x, y), if nobody can. */
  obstacle(x: number, y: number): string | undefined {
    const tile = this.at(x, y);
    if (this.passable(tile)) return undefined;
    return tile === NO_TILE
      ? offMap(x, y, this)
      : `The tile [${x}, ${y}] is "${this.terrain(tile).name}", which is impassable.`;
  }

  private lookRound(x: number, y: number): number {
    for (let i = 0; i < 8; i++) if (this.beside(x, y, i) !== (y + DY[i]!) * this.width + x + DX[i]!) return 2;
    return x > 0 && y > 0 ? 1 : 2;
  }

  private findRegions() {
    const of = new Int32Array(this.cells.length);
    const sizes = [0];
    let roomiest = 0;
    for (let start = 0; start < of.length; start++) {
      if (of[start] !== 0 || !this.passable(start)) continue;
      const found = [start];
      of[start] = sizes.length;
      for (const tile of found) {
        for (let direction = 0; direction < 4; direction++) {
          const next = this.neighbor(tile, direction);
          if (next === NO_TILE || of[next] !== 0) continue;
          of[next] = sizes.length;
          found.push(next);
        }
      }
      sizes.push(found.length);
      if (found.length > sizes[of[roomiest]!]!) roomiest = start;
    }
    return { of, sizes, roomiest };
  }
}

export const offMap = (x: number, y: number, { width, height }: { width: number; height: number }): string =>
  `The tile [${x}, ${y}] is off the map, which runs from [0, 0] to [${width - 1}, ${height - 1}].`;
