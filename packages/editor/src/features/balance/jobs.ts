import { tune, type RunResult, type Sweep, type Tuning, type TuningPlan } from '@ethogram/tools/balance';
import { plural } from '../../kit/format.ts';
import { messageOf } from '../../kit/messages.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import type { Transaction } from '../../workspace/history.ts';
import { packFiles, type Pack } from '../../workspace/packs.ts';
import { goalText, lengthOf, varyTexts, type Form } from './form-store.ts';
import { WorkerPool } from './worker-pool.ts';

const REDRAW_MS = 300;

/** `packs` are those that it was made from, which may have been edited since. */
export interface SweepJob {
  plan: Sweep;
  results: readonly (RunResult | undefined)[];
  packs: readonly Pack[];
}

export interface TuningJob {
  plan: TuningPlan;
  tuning: Tuning;
  /** The step of undo that wrote it into the files. */
  applied?: Transaction;
  packs: readonly Pack[];
}

export const useJobs = sessionStore<{
  /** While one runs. */
  pool?: WorkerPool;
  progress?: { share: number; text: string };
  mistake?: string;
  sweep?: SweepJob;
  tuned?: TuningJob;
}>(() => ({}));

/** A sweep keeps the runs that it has shown. */
export function stopJob(session: Session): void {
  useJobs.of(session).getState().pool?.close();
  useJobs.of(session).setState({ pool: undefined, progress: undefined });
}

async function startJob(
  session: Session,
  work: (pool: WorkerPool, packs: readonly Pack[]) => Promise<void>,
): Promise<void> {
  stopJob(session);
  const pool = new WorkerPool();
  useJobs.of(session).setState({ pool, progress: { share: 0, text: 'Starting' }, mistake: undefined });
  const loadAndWork = async () => {
    await session.checker.whenChecked();
    const { good, words, limits, diagnostics } = session.workspace.getState();
    if (diagnostics.some(({ severity }) => severity === 'error'))
      throw new Error('The files have errors. Mend those under Problems first.');
    await pool.load(packFiles(good), { words, limits });
    await work(pool, good);
  };
  try {
    await Promise.race([loadAndWork(), pool.failure]);
  } catch (error) {
    if (useJobs.of(session).getState().pool === pool) useJobs.of(session).setState({ mistake: messageOf(error) });
  }
  if (useJobs.of(session).getState().pool === pool) stopJob(session);
}

export const startSweep = (session: Session, world: string, form: Form) =>
  startJob(session, async (pool, packs) => {
    const measures = form.measures.filter((text) => text.trim());
    const { seeds } = form;
    const plan = await pool.first.planSweep({
      world,
      length: lengthOf(form),
      vary: varyTexts(form.vary),
      measures,
      seeds,
    });
    const show = (results: readonly RunResult[]) => {
      const done = results.filter(Boolean).length;
      const text = `${done.toLocaleString('en')} of ${plural(plan.runs.length, 'run')}`;
      useJobs.of(session).setState({
        sweep: { plan, results: results.slice(), packs },
        progress: { share: done / plan.runs.length, text },
      });
    };
    show([]);
    await pool.prepare(plan);
    let due = 0;
    const results = await pool.run(plan.runs, 1, (some) => {
      if (performance.now() < due) return;
      show(some);
      due = performance.now() + REDRAW_MS;
    });
    show(results);
  });

export const startTuning = (session: Session, world: string, form: Form) =>
  startJob(session, async (pool, packs) => {
    const goals = form.goals.filter(({ measure }) => measure.trim()).map(goalText);
    const { seeds, tries } = form;
    if (form.moves.length === 0) throw new Error('Add a parameter that may move.');
    const plan = await pool.first.planTuning({
      world,
      length: lengthOf(form),
      goals,
      vary: varyTexts(form.moves),
      seeds,
      tries,
    });
    useJobs.of(session).setState({ tuned: undefined });
    await pool.prepare(plan);
    const tuning = await tune(
      plan,
      (runs) => pool.run(runs, seeds),
      ({ tried, confirming }) => {
        const text = confirming ? 'Confirming on new seeds' : `Tried ${tried} of at most ${tries}`;
        useJobs.of(session).setState({ progress: { share: confirming ? 0.95 : (0.9 * tried) / tries, text } });
      },
    );
    useJobs.of(session).setState({ tuned: { plan, tuning, packs } });
  });
