import type { LoadOptions, PackFiles } from '@ethogram/core';
import type { Run, RunResult, Trial } from '@ethogram/tools/balance';
import { wrap, type Remote } from 'comlink';
import type { RunnerApi } from './runner.ts';

const MOST_WORKERS = 8;

/** The workers of one sweep or tuning. Once it is closed, no call that is under way ever settles. */
export class WorkerPool {
  /** The one to plan with. */
  readonly first: Remote<RunnerApi>;
  /** Rejects if a worker cannot be started. */
  readonly failure: Promise<never>;
  private readonly workers: Worker[];
  private readonly runners: Remote<RunnerApi>[];

  constructor() {
    // One core is left to the page and the running world.
    const count = Math.min(MOST_WORKERS, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
    this.workers = Array.from(
      { length: count },
      () => new Worker(new URL('./runner.ts', import.meta.url), { type: 'module' }),
    );
    this.runners = this.workers.map((worker) => wrap<RunnerApi>(worker));
    this.first = this.runners[0]!;
    this.failure = new Promise((_, reject) => {
      for (const worker of this.workers)
        worker.addEventListener('error', ({ message }) =>
          reject(new Error(`A worker failed: ${message ?? 'no script'}`)),
        );
    });
  }

  async load(packs: PackFiles[], options: LoadOptions): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.load(packs, options)));
  }

  async prepare({ world, ticks, factors, measures, by }: Trial): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.prepare({ world, ticks, factors, measures, by })));
  }

  /** Hands out the runs `size` at a time. `heard` gets the results so far, which have gaps. */
  async run(runs: Run[], size: number, heard?: (results: RunResult[]) => void): Promise<RunResult[]> {
    const results: RunResult[] = [];
    let next = 0;
    const work = async (runner: Remote<RunnerApi>) => {
      while (next < runs.length) {
        const from = next;
        next += size;
        for (const [i, result] of (await runner.run(runs.slice(from, next))).entries()) results[from + i] = result;
        heard?.(results);
      }
    };
    await Promise.all(this.runners.map(work));
    return results;
  }

  close(): void {
    for (const worker of this.workers) worker.terminate();
  }
}
