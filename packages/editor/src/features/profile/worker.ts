import { Profiler } from '@ethogram/tools/balance';
import type { WorldHost } from '../../worker/host.ts';

const SLICE_MS = 40;

export function service(host: WorldHost) {
  let isStopped = false;
  return {
    /** Of the steps that follow the present one. It runs a copy, and lets the worker answer the page meanwhile. */
    async profile(steps: number) {
      if (!host.world) throw new Error('No world is running.');
      const profiler = new Profiler(host.world);
      isStopped = false;
      for (let done = 0; done < steps && !isStopped;) {
        const until = performance.now() + SLICE_MS;
        do profiler.step();
        while (++done < steps && performance.now() < until);
        host.post('profile.progress', done / steps);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return profiler.result();
    },
    /** The profile then covers the steps taken so far. */
    stop(): void {
      isStopped = true;
    },
  };
}
