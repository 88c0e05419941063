import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PackFiles, WordDeclaration, WorldOptions } from '@ethogram/core';
import type { Run, RunResult, Trial } from '@ethogram/tools/balance';
import { onInterrupt } from '../shared/signals.ts';

/** All that a worker needs. It is given the files as they were read, so an edit cannot reach a sweep under way. */
export interface Job {
  packs: PackFiles[];
  declarations: WordDeclaration[];
  trial: Trial;
  engine: WorldOptions['engine'];
}

/** Ctrl-C, or a request to end such as a CI job's time limit sends. */
export class Interrupted extends Error {}

/** Hands each batch to a free worker, and calls `done` as each comes back. */
type RunBatches = (batches: Run[][], done: (batch: number, results: RunResult[]) => void) => Promise<void>;

const here = fileURLToPath(import.meta.url);
/** A build is one flat folder. */
const filename = join(dirname(here), extname(here) === '.ts' ? '../balance-worker.ts' : 'balance-worker.js');

/** Keeps worker threads for as long as `use` takes. Throws `Interrupted`, without waiting for runs under way. */
export async function withPool<T>(job: Job, workers: number, use: (run: RunBatches) => Promise<T>): Promise<T> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({ filename, name: 'runBatch', workerData: job, minThreads: workers, maxThreads: workers });
  let stop: (error: unknown) => void;
  const stopped = new Promise<never>((_, reject) => (stop = reject));
  pool.on('error', (error) => stop(error));
  const stopListening = onInterrupt(() => stop(new Interrupted()));

  const run: RunBatches = async (batches, done) => {
    let next = 0;
    // Two lanes to a worker, so that its next batch is already waiting.
    const lanes = Array.from({ length: 2 * workers }, async () => {
      for (let batch; (batch = next++) < batches.length;) done(batch, await pool.run(batches[batch]));
    });
    await Promise.all(lanes);
  };
  try {
    return await Promise.race([use(run), stopped]);
  } finally {
    stopListening();
    await pool.destroy();
  }
}
