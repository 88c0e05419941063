// A worker apart from the world's, so that the world goes on and a long run can be ended at any moment.
import { checkPacks, ContentError, type Content, type LoadOptions, type PackFiles } from '@ethogram/core';
import {
  coverageOf,
  recordFailure,
  runScenario,
  type ScenarioFailure,
  type ScenarioResult,
} from '@ethogram/tools/balance';
import { expose } from 'comlink';

const PROGRESS_INTERVAL_MS = 100;

let content: Content;

const runner = {
  load(packs: PackFiles[], options: LoadOptions): void {
    const checked = checkPacks(packs, options);
    if (!checked.content) throw new ContentError(checked.diagnostics);
    content = checked.content;
  },
  /** One scenario that cannot run must not stop the others, so that is an answer too. */
  run(id: string, onProgress: (share: number) => void): { result?: ScenarioResult; trouble?: string } {
    let told = performance.now();
    function onRun(done: number, total: number): void {
      if (performance.now() - told < PROGRESS_INTERVAL_MS) return;
      told = performance.now();
      onProgress(done / total);
    }
    try {
      return { result: runScenario(content, id, { onRun }) };
    } catch (error) {
      const messages = error instanceof ContentError ? error.diagnostics : [error as Error];
      return { trouble: messages.map(({ message }) => message).join(' ') };
    }
  },
  coverage: (results: ScenarioResult[]) => coverageOf(content, results),
  record: (id: string, failure: ScenarioFailure) => recordFailure(content, id, failure),
};
export type Runner = typeof runner;

expose(runner);
