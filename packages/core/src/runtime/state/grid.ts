import type { Kind } from '../../language/model/kind.ts';

const within = (index: number, count: number): number => (index < 0 ? 0 : index >= count ? count - 1 : index | 0);
const around = (index: number, count: number): number =>
  (index >= 0 && index < count ? index : ((index % count) + count) % count) | 0;

/** The creatures of one kind, filed by cell. Each cell is a linked list by descending id, ending in slot 0. */
export class Grid {
  readonly kind: Kind | undefined;
  readonly columns: number;
  readonly rows: number;
  /** Cells per unit. */
  readonly scaleX: number;
  readonly scaleY: number;
  readonly head: Int32Array;
  next: Int32Array;
  previous: Int32Array;
  cell: Int32Array;
  /** It is no longer kept up to date. */
  dropped = false;
  /** Set by `cover`. With wrap they may run past the last column or row, and are then taken modulo their count. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  constructor(kind: Kind | undefined, width: number, height: number, cell: number, capacity: number) {
    this.kind = kind;
    this.columns = Math.floor(width / cell) || 1;
    this.rows = Math.floor(height / cell) || 1;
    this.scaleX = this.columns / width;
    this.scaleY = this.rows / height;
    this.head = new Int32Array(this.columns * this.rows);
    this.next = new Int32Array(capacity);
    this.previous = new Int32Array(capacity);
    this.cell = new Int32Array(capacity);
  }

  grow(capacity: number): void {
    if (capacity === this.next.length) return;
    for (const name of ['next', 'previous', 'cell'] as const) {
      const larger = new Int32Array(capacity);
      larger.set(this[name]);
      this[name] = larger;
    }
  }

  cellAt(x: number, y: number): number {
    return within(y * this.scaleY, this.rows) * this.columns + within(x * this.scaleX, this.columns);
  }

  /** Works out the cells that a range touches, each once. */
  cover({ x, y, range }: { x: number; y: number; range: number }, wrap: boolean): void {
    const { columns, rows } = this;
    if (this.head.length === 1) return;
    const left = Math.floor((x - range) * this.scaleX);
    const right = Math.floor((x + range) * this.scaleX);
    const top = Math.floor((y - range) * this.scaleY);
    const bottom = Math.floor((y + range) * this.scaleY);
    if (wrap) {
      this.left = around(left, columns);
      this.right = (this.left + Math.min(right - left, columns - 1)) | 0;
      this.top = around(top, rows);
      this.bottom = (this.top + Math.min(bottom - top, rows - 1)) | 0;
    } else {
      this.left = within(left, columns);
      this.right = within(right, columns);
      this.top = within(top, rows);
      this.bottom = within(bottom, rows);
    }
  }

  link(slot: number, cell: number, ids: Float64Array): void {
    const { head, next, previous } = this;
    const id = ids[slot]!;
    let before = 0;
    let after = head[cell]!;
    while (after !== 0 && ids[after]! > id) {
      before = after;
      after = next[after]!;
    }
    this.cell[slot] = cell;
    previous[slot] = before;
    next[slot] = after;
    if (before === 0) head[cell] = slot;
    else next[before] = slot;
    if (after !== 0) previous[after] = slot;
  }

  unlink(slot: number): void {
    const before = this.previous[slot]!;
    const after = this.next[slot]!;
    if (before === 0) this.head[this.cell[slot]!] = after;
    else this.next[before] = after;
    if (after !== 0) this.previous[after] = before;
  }
}
