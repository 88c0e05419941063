import { commandsOf } from '../../session/feature.ts';
import { openTab } from '../../session/layout.ts';
import { serviceOf } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { packFiles } from '../../workspace/packs.ts';
import { describeRun } from './figures.ts';
import type { SweepJob } from './jobs.ts';
import type { service } from './worker.ts';

export const balanceOf = serviceOf<typeof service>('balance');

/** Replays a run with the files that the sweep had, and stops at its last step. */
export async function openRun(session: Session, { plan, results, packs }: SweepJob, run: number): Promise<void> {
  const { values, seed } = plan.runs[run]!;
  const params = plan.factors.map(({ target, name }, i) => ({ target, name, value: values[i]! }));
  const ending = { tick: plan.ticks, hash: results[run]!.hash, note: describeRun(plan, run) };
  try {
    const recording = await balanceOf(session).record({
      packs: packFiles(packs),
      world: plan.world,
      seed,
      params,
      ...ending,
    });
    openTab(session, 'chart');
    await commandsOf(session).openRecording(session, recording, { name: `run ${run + 1} of the sweep` });
    session.selection.selectCreature(
      (await balanceOf(session).subject(params.map(({ target }) => target))) ?? (await session.controls.focus())?.id,
    );
  } catch (error) {
    session.reportError(error);
  }
}
