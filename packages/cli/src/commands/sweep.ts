import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { planSweep, summarizeSweep, type RunResult, type Sweep } from '@ethogram/tools/balance';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { Journal } from '../balance/journal.ts';
import {
  addTrialCommand,
  planning,
  planOptions,
  repeatable,
  workersFor,
  workersOption,
  type TrialOptions,
} from '../balance/options.ts';
import { Interrupted, withPool, type Job } from '../balance/pool.ts';
import {
  FIXED_COLUMNS,
  formatSummary,
  rowsAsCsv,
  summaryAsCsv,
  summaryAsData,
  sweepAsJson,
} from '../balance/sweep-output.ts';
import { checkOutput } from '../output/check-output.ts';
import { tryOutput } from '../output/write-file.ts';
import { startWorld } from '../run/start-world.ts';
import { EXIT, reasonOf, WrongCall } from '../shared/failure.ts';
import { chooseWorld, engineOption, setOption, wordsOption, type Setting } from '../shared/options.ts';
import { loadPacks } from '../shared/packs.ts';
import { startProgress } from '../shared/progress.ts';
import { formatCount, note, plural, printRaw } from '../shared/terminal.ts';
import { readDeclarations } from '../shared/words-file.ts';

interface SweepCall extends TrialOptions {
  set?: Setting[];
  format?: 'csv' | 'json';
  json?: boolean;
  output?: string;
  summary?: string;
  resume?: string;
  shard?: { index: number; count: number };
}

type Results = (RunResult | undefined)[];

function parseShard(text: string): SweepCall['shard'] {
  const [index = 0, count = 0] = /^\d{1,6}\/\d{1,6}$/.test(text) ? text.split('/').map(Number) : [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Write it like 2/4, counting from 1.');
  return { index, count };
}

export function addSweep(program: Command): void {
  addTrialCommand(program, 'sweep')
    .description('run a world over a grid of parameters and seeds, and measure each run')
    .addOption(
      repeatable('--vary <target.param=values>', 'a parameter and its values, such as "0.3,0.5" or "0.3..0.7:0.1"'),
    )
    .addOption(repeatable('--measure <expression>', 'what to measure, such as "kills = emitted(kill) / weeks"'))
    .addOption(setOption())
    .addOption(workersOption())
    .addOption(new Option('--format <name>', 'the format of the rows (default: "csv")').choices(['csv', 'json']))
    .addOption(new Option('--json', 'the same as "--format json"').conflicts('format'))
    .option('-o, --output <file>', 'the file for the rows (default: standard output)')
    .option('--summary <file>', 'write the summary as CSV, or as JSON if the name ends in ".json"')
    .option('--resume <file>', 'keep each finished run in this file, and go on from those already in it')
    .option(
      '--shard <i/n>',
      'make only a share of the runs: "2/4" makes every fourth, starting with the second',
      parseShard,
    )
    .addOption(engineOption())
    .addOption(wordsOption())
    .action(sweepCommand);
}

/** Keeps the runs of an interrupted sweep that has no journal, and says how to go on. */
function rescue(job: Job, sweep: Sweep, results: Results): string {
  try {
    const journal = new Journal(join(mkdtempSync(join(tmpdir(), 'ethogram-')), 'sweep.jsonl'), job, sweep);
    journal.add(results.flatMap((result, run) => (result ? [[run, result] as const] : [])));
    return `To go on, add: --resume ${journal.file}`;
  } catch (error) {
    return `They could not be kept in ${tmpdir()}: ${reasonOf(error)}`;
  }
}

/** Fills in `results`, and returns false if it was interrupted. */
async function makeRuns(job: Job, sweep: Sweep, wanted: number[], results: Results, call: SweepCall): Promise<boolean> {
  const journal = call.resume === undefined ? undefined : new Journal(call.resume, job, sweep);
  const kept = journal?.read() ?? [];
  for (const run of wanted) results[run] = kept[run];
  const left = wanted.filter((run) => !results[run]);
  const tally = () => `${formatCount(wanted.filter((run) => results[run]).length)} of ${plural(wanted.length, 'run')}`;
  if (left.length < wanted.length) note(`${call.resume} has ${tally()}.`);
  if (left.length === 0) return true;

  const progress = startProgress(left.length, 'runs');
  let done = 0;
  try {
    await withPool(job, workersFor(call, left.length), (runBatches) =>
      runBatches(
        left.map((run) => [sweep.runs[run]!]),
        (batch, [result]) => {
          results[left[batch]!] = result;
          journal?.add([[left[batch]!, result!]]);
          progress.update(++done);
        },
      ),
    ).finally(() => progress.end());
    return true;
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  const advice = journal ? ' Repeat the call to go on.' : done > 0 ? ` ${rescue(job, sweep, results)}` : '';
  note(`Interrupted after ${tally()}.${advice}`);
  return false;
}

function report(sweep: Sweep, results: Results, call: SweepCall): void {
  const points = summarizeSweep(sweep, results);
  const isJson = call.json || (call.format ? call.format === 'json' : /\.json$/i.test(call.output ?? ''));
  const rows = (error?: string) => (isJson ? sweepAsJson(sweep, results, points, error) : rowsAsCsv(sweep, results));
  const rowsError = tryOutput(call.output, () => rows());
  if (rowsError) note('The rows go to standard output instead.');
  const summaryError = tryOutput(call.summary, (file) =>
    /\.json$/i.test(file) ? `${JSON.stringify(summaryAsData(sweep, points))}\n` : summaryAsCsv(sweep, points),
  );
  const error = rowsError ?? summaryError;
  if (error) process.exitCode = EXIT.errors;
  if (call.output === undefined || rowsError || (call.json && error)) printRaw(rows(error));
  note(points.length > 0 ? formatSummary(sweep, points) : 'This shard has no runs.');
  const faulted = results.flatMap((result, run) => (result?.problem ? [run] : []));
  if (faulted[0] === undefined) return;
  note(
    `\nerror: ${plural(faulted.length, 'run')} had faults. The first is run ${faulted[0] + 1}: ${results[faulted[0]]!.problem}`,
  );
  process.exitCode = EXIT.errors;
}

async function sweepCommand(paths: string[], call: SweepCall): Promise<void> {
  if (call.output !== undefined) checkOutput(call.output, paths, [call.words]);
  if (call.summary !== undefined) checkOutput(call.summary, paths, [call.words, call.output]);
  if (call.resume !== undefined) checkOutput(call.resume, paths, [call.words, call.output, call.summary], 'append');
  const { content, packs } = await loadPacks(paths, call);
  const world = chooseWorld(content, call.world);
  // Starting one world finds a --set that is wrong.
  if (call.set) startWorld(content, call);
  const sweep = planning(() => planSweep(content, { world, params: call.set, ...planOptions(call) }));
  const taken = sweep.measures.find(({ name }) => FIXED_COLUMNS.includes(name));
  if (taken) throw new WrongCall(`Every row has a column "${taken.name}". Give the measure another name.`);
  for (const warning of sweep.warnings) note(`warning: ${warning}`);

  const { index = 1, count = 1 } = call.shard ?? {};
  const wanted = [...sweep.runs.keys()].filter((run) => run % count === index - 1);
  const { runs: _, ...trial } = sweep;
  const job = { packs, trial, declarations: readDeclarations(call.words), engine: call.engine };
  const results: Results = [];
  if (await makeRuns(job, sweep, wanted, results, call)) report(sweep, results, call);
  else process.exitCode = EXIT.interrupted;
}
