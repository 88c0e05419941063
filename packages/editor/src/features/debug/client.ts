import { useEffect, useState, type DependencyList } from 'react';
import { reportError } from '../../kit/toast.tsx';
import { serviceOf } from '../../simulation/client.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import type { service } from './worker.ts';

export const debug = serviceOf<typeof service>('debug');

const LEAST_REST_MS = 300;
/** While the world runs, a panel may take this share of the worker's time. */
const WORKER_SHARE = 0.15;

/** The latest answer to a question about the world, asked again as the world changes, one at a time. */
export function useLive<T>(ask: () => Promise<T> | T, inputs: DependencyList, follows = true): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    let busy = false;
    let stale = false;
    const refresh = async () => {
      stale = true;
      if (busy) return;
      busy = true;
      while (stale && wanted) {
        stale = false;
        const began = performance.now();
        try {
          const value = await ask();
          if (wanted) setAnswer(() => value);
        } catch (error) {
          if (wanted) reportError(error);
        }
        const due = began + Math.max(LEAST_REST_MS, (performance.now() - began) / WORKER_SHARE);
        while (wanted && useSimulation.getState().running && performance.now() < due)
          await new Promise((resolve) => setTimeout(resolve, 50));
      }
      busy = false;
    };
    void refresh();
    const unsubscribe = follows ? useSimulation.subscribe(() => void refresh()) : undefined;
    return () => {
      wanted = false;
      unsubscribe?.();
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `ask` depends on
  }, inputs);
  return answer;
}

let wantedTick: number | undefined;
let seeking: Promise<void> | undefined;

/** Goes to a step. Of those asked for while the worker is busy, only the last is visited. */
export function seek(tick: number): Promise<void> {
  wantedTick = tick;
  const catchUp = async () => {
    while (wantedTick !== undefined) {
      const next = wantedTick;
      wantedTick = undefined;
      await debug.seek(next).catch(reportError);
    }
    seeking = undefined;
  };
  return (seeking ??= catchUp());
}
