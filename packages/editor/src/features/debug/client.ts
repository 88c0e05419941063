import { useEffect, useState, type DependencyList } from 'react';
import { useSession } from '../../session/context.ts';
import { perSession, serviceOf } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import type { service } from './worker.ts';

export const debugOf = serviceOf<typeof service>('debug');

const LEAST_REST_MS = 300;
/** While the world runs, a panel may take this share of the worker's time. */
const WORKER_SHARE = 0.15;

/** The latest answer to a question about the world, asked again as the world changes, one at a time. */
export function useLive<T>(ask: () => Promise<T> | T, inputs: DependencyList, follows = true): T | undefined {
  const session = useSession();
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
          if (wanted) session.reportError(error);
        }
        const due = began + Math.max(LEAST_REST_MS, (performance.now() - began) / WORKER_SHARE);
        while (wanted && session.simulation.getState().running && performance.now() < due)
          await new Promise((resolve) => setTimeout(resolve, 50));
      }
      busy = false;
    };
    void refresh();
    const unsubscribe = follows ? session.simulation.subscribe(() => void refresh()) : undefined;
    return () => {
      wanted = false;
      unsubscribe?.();
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `ask` depends on
  }, inputs);
  return answer;
}

const seekOf = perSession((): { wanted?: number; underway?: Promise<void> } => ({}));

/** Goes to a step. Of those asked for while the worker is busy, only the last is visited. */
export function seek(session: Session, tick: number): Promise<void> {
  const seeking = seekOf(session);
  seeking.wanted = tick;
  const catchUp = async () => {
    while (seeking.wanted !== undefined) {
      const next = seeking.wanted;
      seeking.wanted = undefined;
      await debugOf(session).seek(next).catch(session.reportError);
    }
    seeking.underway = undefined;
  };
  return (seeking.underway ??= catchUp());
}
