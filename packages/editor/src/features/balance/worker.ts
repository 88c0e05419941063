import { createWorld, type PackFiles, type WorldOptions } from '@ethogram/core';
import { balanceOffers } from '@ethogram/tools/balance';
import { Timeline, type Recording } from '@ethogram/tools/debug';
import type { WorldHost } from '../../worker/host.ts';

/** A run of a sweep, and where it ended. */
export interface FinishedRun extends Pick<WorldOptions, 'seed' | 'params'> {
  packs: PackFiles[];
  world: string;
  tick: number;
  hash: string;
  note: string;
}

export function service(host: WorldHost) {
  return {
    offers: (world: string) => (host.content?.worlds.includes(world) ? balanceOffers(host.content, world) : undefined),
    /** The first creature in the running world whose parameters a sweep varied. */
    subject: (targets: string[]) =>
      targets.flatMap((target) => (target === 'world' ? [] : (host.world?.creatures(target) ?? [])))[0]?.id,
    /** A run has no inputs, so its start and its last hash are the whole of it. */
    record({ packs, world, seed, params, tick, hash, note }: FinishedRun): Recording {
      const start = createWorld(host.load(packs), world, { seed, params });
      return { ...new Timeline(start, host.options).recording({ tick, note }), tick, hash };
    },
  };
}
