import { reportError } from '../../kit/toast.tsx';
import { selectCreature } from '../../selection/selection-store.ts';
import { openTab } from '../../shell/layout-store.ts';
import { packFiles } from '../../simulation/checking.ts';
import { serviceOf, simulation } from '../../simulation/client.ts';
import { openRecording } from '../debug/recordings.ts';
import { describeRun } from './figures.ts';
import type { SweepJob } from './jobs.ts';
import type { service } from './worker.ts';

export const balance = serviceOf<typeof service>('balance');

/** Replays a run with the files that the sweep had, and stops at its last step. */
export async function openRun({ plan, results, packs }: SweepJob, run: number): Promise<void> {
  const { values, seed } = plan.runs[run]!;
  const params = plan.factors.map(({ target, name }, i) => ({ target, name, value: values[i]! }));
  const ending = { tick: plan.ticks, hash: results[run]!.hash, note: describeRun(plan, run) };
  try {
    const recording = await balance.record({ packs: packFiles(packs), world: plan.world, seed, params, ...ending });
    openTab('chart');
    await openRecording(recording, { name: `run ${run + 1} of the sweep` });
    selectCreature((await balance.subject(params.map(({ target }) => target))) ?? (await simulation.focus()));
  } catch (error) {
    reportError(error);
  }
}
