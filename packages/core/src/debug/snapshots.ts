import { modelOf } from '../api/content.ts';
import { Host } from '../api/host.ts';
import { RunningWorld } from '../api/running-world.ts';
import type { Content, World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { PackFiles } from '../catalog/catalog.ts';
import type { SimulationOptions } from '../runtime/simulation.ts';
import { capture } from '../save/capture.ts';
import { restore } from '../save/restore.ts';
import type { SaveFile } from '../save/save.ts';

/** A world just after a step, before any input at that step. It never leaves the process, so it has no checksum. */
export interface Snapshot {
  readonly tick: number;
  readonly packs: PackFiles[];
  readonly text: string;
}

export const takeSnapshot = (world: World, packs: PackFiles[]): Snapshot => ({
  tick: world.tick,
  packs,
  text: JSON.stringify(capture(simulationOf(world), 0)),
});

export const savedIn = ({ text }: Snapshot) => JSON.parse(text) as Omit<SaveFile, 'checksum'>;

export function revive(snapshot: Snapshot, content: Content, given: Pick<SimulationOptions, 'engine' | 'game'>): World {
  const host = new Host();
  const options = { ...given, wanted: host.listeners.wanted };
  host.sim = restore(modelOf(content), savedIn(snapshot), options).sim;
  return new RunningWorld(content, host, options);
}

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
