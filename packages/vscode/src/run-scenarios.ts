import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import type { Diagnostic } from '@ethogram/core';
import type { ScenarioResult } from '@ethogram/tools/balance';
import { endOf, type StartCommand } from './command.ts';
import { folderOf, packArguments, type Pack } from './packs.ts';

/** Keeps a command line well within what Windows takes. */
const MOST_IN_ONE_CALL = 200;

/** The line and the column count from 0. */
export interface Place {
  path: string;
  line: number;
  column: number;
}

export interface Remark {
  text: string;
  place?: Place;
}

export interface Outcome {
  id: string;
  /** `errored` means that it could not be run. */
  verdict: 'passed' | 'failed' | 'errored';
  milliseconds?: number;
  /** Each expectation that was not met with the guards that decided it, or each mistake that kept it from running. */
  problems: (Remark & { why: Remark[] })[];
  recording?: string;
}

interface ScenarioRun {
  pack: Pack;
  /** All that are known, to find the files of those that the pack requires. */
  packs: readonly Pack[];
  ids: readonly string[];
  /** The folder for recordings of failures. */
  recordings: string;
  signal: AbortSignal;
}

/** A line that `ethogram test --json --stream` prints. */
interface Printed {
  scenario?: ScenarioResult & { seconds: number; recording?: string };
  /** The id of a scenario that `diagnostics` kept from running. */
  notRun?: string;
  diagnostics?: Diagnostic[];
  error?: string;
}

type At = Pick<Diagnostic, 'pack' | 'file' | 'line' | 'column'>;

/** A file in a zip has no place. A pack whose pack.json cannot be read goes by its path. */
function placeOf({ pack: name, file, line, column }: At, { pack, packs }: ScenarioRun): Place | undefined {
  const named = packs.filter(({ id }) => id === name).map(folderOf);
  const folder = pack.paths.find((path) => path === name || named.some((each) => relative(each, path) === ''));
  if (!folder || !file) return undefined;
  return { path: join(folder, file), line: Math.max(line - 1, 0), column: Math.max(column - 1, 0) };
}

function outcomeOf(result: NonNullable<Printed['scenario']>, run: ScenarioRun): Outcome {
  const { id, passed, seconds, expectations, recording } = result;
  const problems = expectations.flatMap(({ text, at, failure }) => {
    if (!failure) return [];
    const why = failure.why.map((reason) => ({ text: reason.text, place: reason.at && placeOf(reason.at, run) }));
    return [{ text: `${text}: ${failure.message}`, place: placeOf(at, run), why }];
  });
  return { id, verdict: passed ? 'passed' : 'failed', milliseconds: seconds * 1000, problems, recording };
}

function errorsAmong(diagnostics: readonly Diagnostic[], run: ScenarioRun): Outcome['problems'] {
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map((mistake) => ({ text: mistake.message, place: placeOf(mistake, run), why: [] }));
}

function argumentsOf({ pack, ids, recordings }: ScenarioRun): string[] {
  return [
    'test',
    ...packArguments(pack),
    ...ids.map((id) => `--scenario=${id}`),
    `--recordings=${recordings}`,
    '--json',
    '--stream',
  ];
}

/** A process that crashes may leave half a line. Its standard error then tells why. */
function printedIn(line: string): Printed {
  try {
    return JSON.parse(line) as Printed;
  } catch {
    return {};
  }
}

async function* runInOneCall(start: StartCommand, run: ScenarioRun): AsyncGenerator<Outcome> {
  const { ids, signal } = run;
  const child = start(argumentsOf(run));
  const ended = endOf(child);
  const cancel = () => child.kill();
  signal.addEventListener('abort', cancel);
  const waiting = new Set(ids);
  let last: Printed = {};
  try {
    for await (const line of createInterface(child.stdout)) {
      if (signal.aborted) break;
      last = printedIn(line);
      if (last.scenario && waiting.delete(last.scenario.id)) yield outcomeOf(last.scenario, run);
      if (last.notRun && waiting.delete(last.notRun))
        yield { id: last.notRun, verdict: 'errored', problems: errorsAmong(last.diagnostics ?? [], run) };
    }
  } finally {
    signal.removeEventListener('abort', cancel);
    cancel();
  }
  const errors = await ended;
  if (signal.aborted) return;
  const problems =
    last.diagnostics && !last.notRun
      ? errorsAmong(last.diagnostics, run)
      : [{ text: last.error ?? `"ethogram test" ended before this scenario did. ${errors}`.trim(), why: [] }];
  for (const id of waiting) yield { id, verdict: 'errored', problems };
}

/** Gives each scenario's outcome as soon as it is known, and no more once `signal` is aborted. */
export async function* runScenarios(start: StartCommand, run: ScenarioRun): AsyncGenerator<Outcome> {
  for (let from = 0; from < run.ids.length && !run.signal.aborted; from += MOST_IN_ONE_CALL)
    yield* runInOneCall(start, { ...run, ids: run.ids.slice(from, from + MOST_IN_ONE_CALL) });
}
