/** A column that a space adds. `data` is replaced when the store grows, so do not keep it across a spawn. */
export interface Extra {
  data: Float64Array;
}

export const ACTIVE = 1;
/** In a final state, or a herd member: present, but it takes no turns. */
export const IDLE = 2;
export const FAULTED = 3;
/** Removed. The slot is not reused before the step ends, so a temporary never comes to mean another creature. */
export const GONE = 4;
const FREE = 5;

export const NEVER = 0x7fffffff;
const HANDLE_SLOTS = 2 ** 26;

function grown<T extends Float64Array | Int32Array | Uint8Array>(column: T, capacity: number): T {
  const larger = new (column.constructor as new (length: number) => T)(capacity);
  larger.set(column);
  return larger;
}

/** All that changes about creatures, in columns indexed by slot. Herd members and the world itself have slots too. */
export class Store {
  capacity = 0;
  /** Slots below this have been used. */
  used = 0;
  /** Creatures and members count their ids separately. */
  id = new Float64Array(0);
  status = new Uint8Array(0);
  /** Index into `Simulation.archetypes`. */
  archetype = new Int32Array(0);
  /** Index into `Simulation.configurations`. */
  configuration = new Int32Array(0);
  /** That configuration's `mask`, once a macrostep has ended. */
  mask = new Int32Array(0);
  /** The first step on which events, an arrival or a delay may be waiting. */
  wake = new Int32Array(0);
  /** The step of the last transition. */
  changed = new Int32Array(0);
  /** The two words of its stream of chance. */
  chanceKey = new Int32Array(0);
  chanceCount = new Int32Array(0);
  /** The slot whose position it has: its herd's for a member, else its own. */
  body = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  private generation = new Int32Array(0);
  /** Variables, by `Cell.index`. Booleans are 0 or 1, and creatures are handles. */
  readonly numbers: Float64Array[];
  readonly texts: string[][];
  /** By `State.clock` and `Delay.clock`. */
  readonly clocks: Int32Array[];
  readonly extras = new Map<string, Extra>();
  readonly extraLists = new Map<string, Map<number, readonly number[]>>();
  /** Called after the columns have been replaced by larger ones. */
  readonly onGrow: (() => void)[] = [];
  /** The same as arrays, which are quicker to go through at each spawn. */
  private added: Extra[] = [];
  private addedLists: Map<number, unknown>[] = [];
  private readonly free: number[] = [];
  private freeCount = 0;

  constructor(columns: { numbers: number; texts: number; clocks: number }) {
    this.numbers = Array.from({ length: columns.numbers }, () => new Float64Array(0));
    this.texts = Array.from({ length: columns.texts }, () => []);
    this.clocks = Array.from({ length: columns.clocks }, () => new Int32Array(0));
  }

  /** A number per creature, 0 at its spawn. */
  extra(name: string): Extra {
    if (!this.extras.has(name)) {
      this.extras.set(name, { data: new Float64Array(this.capacity) });
      this.added = [...this.extras.values()];
    }
    return this.extras.get(name)!;
  }

  /** A list of numbers for some slots. Replace a list; never change one. */
  extraList(name: string): Map<number, readonly number[]> {
    if (!this.extraLists.has(name)) this.addedLists = [...this.extraLists.set(name, new Map()).values()];
    return this.extraLists.get(name)!;
  }

  /** False for `NOBODY` and for a creature that is gone. */
  has(slot: number): boolean {
    return slot >= 0 && this.status[slot]! < GONE;
  }

  /** A reference that outlives the slot: 0 for nobody. */
  handleOf(slot: number): number {
    return this.has(slot) ? this.generation[slot]! * HANDLE_SLOTS + slot : 0;
  }

  /** The slot behind a handle, or -1 if that creature is gone. */
  slotOf(handle: number): number {
    const slot = handle & (HANDLE_SLOTS - 1);
    return this.generation[slot]! * HANDLE_SLOTS + slot === handle && this.status[slot]! < GONE ? slot : -1;
  }

  allocate(): number {
    if (this.freeCount === 0 && this.used === this.capacity) this.grow();
    const slot = this.freeCount > 0 ? this.free[--this.freeCount]! : this.used++;
    this.generation[slot] ||= 1;
    this.wake[slot] = NEVER;
    this.body[slot] = slot;
    this.mask[slot] = 0;
    this.x[slot] = this.y[slot] = 0;
    for (let i = 0; i < this.numbers.length; i++) this.numbers[i]![slot] = 0;
    for (let i = 0; i < this.clocks.length; i++) this.clocks[i]![slot] = 0;
    for (let i = 0; i < this.texts.length; i++) this.texts[i]![slot] = '';
    for (let i = 0; i < this.added.length; i++) this.added[i]!.data[slot] = 0;
    return slot;
  }

  release(slot: number): void {
    this.status[slot] = FREE;
    this.generation[slot]!++;
    for (const lists of this.addedLists) if (lists.size > 0) lists.delete(slot);
    this.free[this.freeCount++] = slot;
  }

  private grow(): void {
    const capacity = (this.capacity = Math.max(64, Math.ceil(this.capacity * 1.5)));
    for (const name of ['id', 'x', 'y'] as const) this[name] = grown(this[name], capacity);
    for (const name of [
      'archetype',
      'configuration',
      'wake',
      'changed',
      'chanceKey',
      'chanceCount',
      'generation',
      'body',
      'mask',
    ] as const) {
      this[name] = grown(this[name], capacity);
    }
    this.status = grown(this.status, capacity);
    this.numbers.forEach((column, i) => (this.numbers[i] = grown(column, capacity)));
    this.clocks.forEach((column, i) => (this.clocks[i] = grown(column, capacity)));
    for (const extra of this.extras.values()) extra.data = grown(extra.data, capacity);
    for (const listener of this.onGrow) listener();
  }
}
