import type { ScenarioFailure } from '@ethogram/tools/balance';
import { proxy, wrap, type Remote } from 'comlink';
import { bare } from '../../kit/format.ts';
import { commandsOf } from '../../session/feature.ts';
import { perSession } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { packFiles } from '../../workspace/packs.ts';
import { hasFailed, isCurrent, useResults, type Source } from './results-store.ts';
import type { Runner } from './runner.ts';

/** Lends `work` a worker of its own, until it is done or `signal` ends it. */
async function withRunner<T>(
  { packs, ...options }: Source,
  work: (runner: Remote<Runner>) => Promise<T>,
  signal?: AbortSignal,
) {
  const worker = new Worker(new URL('./runner.ts', import.meta.url), { type: 'module' });
  const runner = wrap<Runner>(worker);
  const ended = new Promise<undefined>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(undefined));
    worker.addEventListener('error', ({ message }) => reject(new Error(`Cannot run: ${message ?? 'no script'}`)));
  });
  try {
    return await Promise.race([ended, runner.load(packs, options).then(() => work(runner))]);
  } finally {
    worker.terminate();
  }
}

async function runEach(
  session: Session,
  runner: Remote<Runner>,
  source: Source,
  ids: readonly string[],
  signal: AbortSignal,
) {
  let failedBefore = false;
  for (const [i, id] of ids.entries()) {
    const show = (share: number) => {
      if (signal.aborted || (share > 0 && useResults.of(session).getState().progress?.id !== id)) return;
      useResults.of(session).setState({ progress: { id, done: i + share, total: ids.length } });
    };
    show(0);
    const outcome = { source, ...(await runner.run(id, proxy(show))) };
    const outcomes = new Map(useResults.of(session).getState().outcomes).set(id, outcome);
    const results = [...outcomes.values()].flatMap((each) => (each.source === source && each.result) || []);
    const coverage = { source, scenarios: results.length, behaviors: await runner.coverage(results) };
    useResults
      .of(session)
      .setState({ outcomes, coverage, ...(hasFailed(outcome) && !failedBefore && { selected: id }) });
    failedBefore ||= hasFailed(outcome);
  }
}

const runOf = perSession((): { underway?: AbortController } => ({}));

export const cancelRun = (session: Session): void => runOf(session).underway?.abort();

export async function runScenarios(session: Session, ids: readonly string[]): Promise<void> {
  if (runOf(session).underway) return;
  const { signal } = (runOf(session).underway = new AbortController());
  useResults.of(session).setState({ progress: { done: 0, total: ids.length } });
  try {
    await session.checker.whenChecked();
    const { good, packs, words, limits } = session.workspace.getState();
    // Results of the same texts share a source, so that their coverage adds up.
    const earlier = useResults.of(session).getState().coverage?.source;
    const isSame = earlier?.words === words && earlier.limits === limits && isCurrent(earlier, packs);
    const source = isSame ? earlier : { packs: packFiles(good), words, limits };
    if (!isCurrent(source, packs))
      session.toast('The packs have errors. Mend those before you run a scenario.', 'error');
    else if (!signal.aborted)
      await withRunner(source, (runner) => runEach(session, runner, source, ids, signal), signal);
  } catch (error) {
    session.reportError(error);
  }
  runOf(session).underway = undefined;
  useResults.of(session).setState({ progress: undefined });
}

/** Runs the seed that failed again, from the files as they were then, and shows the step that decided it. */
export async function openFailure(
  session: Session,
  source: Source,
  id: string,
  failure: ScenarioFailure,
): Promise<void> {
  const recording = await withRunner(source, (runner) => runner.record(id, failure)).catch(session.reportError);
  if (recording) await commandsOf(session).openRecording(session, recording, { name: bare(id) });
}
