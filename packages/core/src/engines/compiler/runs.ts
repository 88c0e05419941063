import type { Simulation } from '../../runtime/state/simulation.ts';

/** Cuts the order of turns into runs of one archetype, so that a loop of turns need not look at each creature's. */
export class Runs {
  /** Where each run stops. */
  readonly ends: number[] = [];
  private size = 0;
  private slots: Int32Array | undefined;
  private count = 0;
  private version = 0;

  /** Gives the number of runs. They are kept for as long as the order stays the same. */
  cut({ store: { archetype }, population: { version }, plan }: Simulation, slots: Int32Array, count: number): number {
    if (!plan.shuffle && slots === this.slots && count === this.count && version === this.version) return this.size;
    const { ends } = this;
    let size = 0;
    for (let i = 0; i < count; ends[size++] = i) {
      const first = archetype[slots[i]!];
      while (++i < count && archetype[slots[i]!] === first);
    }
    this.slots = slots;
    this.count = count;
    this.version = version;
    return (this.size = size);
  }
}
