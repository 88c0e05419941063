import type { GameWord, Limits, PackFiles } from '@ethogram/core';
import type { Coverage, ScenarioResult } from '@ethogram/tools/balance';
import { useWorkspace } from '../../session/context.ts';
import { sessionStore } from '../../session/parts.ts';
import { packFiles, type Pack } from '../../workspace/packs.ts';

/** What a run was made from. */
export interface Source {
  packs: PackFiles[];
  words: GameWord[];
  limits?: Partial<Limits>;
}

export interface Outcome {
  source: Source;
  result?: ScenarioResult;
  /** Why there is no result. */
  trouble?: string;
}

export const useResults = sessionStore<{
  outcomes: ReadonlyMap<string, Outcome>;
  /** Of all the results that have this source. */
  coverage?: { source: Source; scenarios: number; behaviors: Coverage[] };
  /** `done` counts scenarios, with a fraction for the seeds of the one that runs. */
  progress?: { id?: string; done: number; total: number };
  selected?: string;
  shades: boolean;
}>(() => ({ outcomes: new Map(), shades: true }));

export const hasFailed = (outcome: Outcome | undefined): boolean => outcome !== undefined && !outcome.result?.passed;

function haveSameTexts({ files: these }: PackFiles, { files: those }: PackFiles): boolean {
  if (these === those) return true;
  const paths = Object.keys(these);
  return paths.length === Object.keys(those).length && paths.every((path) => these[path] === those[path]);
}

/** By text, so that undoing an edit makes results count again. */
export function isCurrent(source: Source, packs: readonly Pack[]): boolean {
  const now = packFiles(packs);
  return now.length === source.packs.length && now.every((pack, i) => haveSameTexts(pack, source.packs[i]!));
}

/** Gives a test of whether the files have changed since a run. */
export function useIsStale(): (source: Source) => boolean {
  const packs = useWorkspace((workspace) => workspace.packs);
  return (source) => !isCurrent(source, packs);
}
