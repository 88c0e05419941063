// The script of the workers that make runs. They stand apart from the editor's own, so the world goes on meanwhile.
import { checkPacks, ContentError, type Content, type LoadOptions, type PackFiles } from '@ethogram/core';
import {
  createRunner,
  planSweep,
  planTuning,
  type Run,
  type SweepOptions,
  type Trial,
  type TuningOptions,
} from '@ethogram/tools/balance';
import { expose } from 'comlink';

let content: Content;
let words: LoadOptions['words'];
let runner: ReturnType<typeof createRunner>;

const api = {
  load(packs: PackFiles[], options: LoadOptions): void {
    words = options.words;
    const checked = checkPacks(packs, options);
    if (!checked.content) throw new ContentError(checked.diagnostics);
    content = checked.content;
  },
  planSweep: (options: SweepOptions) => planSweep(content, options),
  planTuning: (options: TuningOptions) => planTuning(content, options),
  prepare(trial: Trial): void {
    runner = createRunner(content, trial, { words });
  },
  run: (runs: Run[]) => runs.map(runner),
};
export type RunnerApi = typeof api;

expose(api);
