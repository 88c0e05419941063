import { wrap } from 'comlink';
import type { Session } from '../../session/session.ts';
import { packFiles } from '../../workspace/packs.ts';
import { differ, type Texts } from '../../workspace/workspace.ts';
import type { Diagnoser } from './runner.ts';

/** Has each edit checked and linted at once, without waiting for the world to take it. */
export function keepDiagnosing({ workspace, reportError }: Session): void {
  const worker = new Worker(new URL('./runner.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) => reportError(new Error(`Cannot lint: ${message ?? 'no script'}`)));
  const diagnoser = wrap<Diagnoser>(worker);
  let asked: Texts | undefined;
  let isBusy = false;

  async function diagnose(texts: Texts): Promise<void> {
    const { words, limits } = texts;
    if (words !== asked?.words || limits !== asked.limits) void diagnoser.setOptions({ words, limits });
    asked = texts;
    const diagnostics = await diagnoser.diagnose(packFiles(texts.packs));
    if (!differ(texts, workspace.getState())) workspace.setState({ diagnostics, diagnosed: texts });
  }

  /** One check at a time. Edits made meanwhile are checked together afterward. */
  function catchUp(): void {
    const state = workspace.getState();
    // The world starts first.
    if (isBusy || (asked ? !differ(asked, state) : state.checking)) return;
    isBusy = true;
    void diagnose({ packs: state.packs, words: state.words, limits: state.limits })
      .catch(reportError)
      .finally(() => {
        isBusy = false;
        catchUp();
      });
  }
  workspace.subscribe(catchUp);
}
