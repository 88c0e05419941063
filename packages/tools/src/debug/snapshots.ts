import type { PackFiles, World } from '#core';
import { snapshotOf, type WorldSnapshot } from '#toolkit';

/** A world just after a step, before any input at that step. */
export interface Snapshot {
  readonly tick: number;
  readonly packs: PackFiles[];
  readonly text: string;
}

export const takeSnapshot = (world: World, packs: PackFiles[]): Snapshot => ({
  tick: world.tick,
  packs,
  text: JSON.stringify(snapshotOf(world)),
});

export const savedIn = ({ text }: Snapshot) => JSON.parse(text) as WorldSnapshot;

const MOST_SNAPSHOTS = 64;

/** Snapshots in order of step. When they outgrow their room they are thinned, least near the step in use. */
export class Snapshots {
  list: Snapshot[];

  constructor(first: Snapshot) {
    this.list = [first];
  }

  get first(): Snapshot {
    return this.list[0]!;
  }

  get bytes(): number {
    return this.list.reduce((sum, { text }) => sum + text.length, 0);
  }

  /** The latest at or before a step. */
  upTo(tick: number): Snapshot {
    return this.list.findLast((snapshot) => snapshot.tick <= tick) ?? this.first;
  }

  /** The first and the new one are kept whatever their size. */
  add(added: Snapshot, room: number): void {
    const { list } = this;
    list.splice(list.indexOf(this.upTo(added.tick)) + 1, 0, added);
    while (list.length > 2 && (list.length > MOST_SNAPSHOTS || this.bytes > room)) {
      const losses = list.map((snapshot, i) => {
        if (i === 0 || snapshot === added) return Infinity;
        const gap = (list[i + 1] ?? snapshot).tick - list[i - 1]!.tick;
        return gap / Math.sqrt(Math.abs(snapshot.tick - added.tick));
      });
      list.splice(losses.indexOf(Math.min(...losses)), 1);
    }
  }
}
