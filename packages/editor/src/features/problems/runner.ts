// A worker apart from the world's, so that neither waits for the other.
import type { Diagnostic, LoadOptions, PackFiles } from '@ethogram/core';
import { LiveCheck } from '@ethogram/tools/authoring';
import { expose } from 'comlink';

let live = new LiveCheck();

const diagnoser = {
  setOptions(options: LoadOptions): void {
    live = new LiveCheck(options);
  },
  /** A broken scenario does not keep the content from running, so here it is only a warning. */
  diagnose(packs: PackFiles[]): readonly Diagnostic[] {
    const { diagnostics, loads } = live.diagnose(packs);
    return loads ? diagnostics.map((each) => ({ ...each, severity: 'warning' })) : diagnostics;
  },
};
export type Diagnoser = typeof diagnoser;

expose(diagnoser);
