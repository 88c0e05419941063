import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError, type Content, type Diagnostic, type WorldOptions } from '@ethogram/core';
import {
  checkScenarios,
  coverageOf,
  listScenarios,
  recordFailure,
  runScenario,
  type ScenarioResult,
} from '@ethogram/tools/balance';
import type { Command } from 'commander';
import { checkOutput, checkOutputFolder, requireFolderOutsideContent } from '../output/check-output.ts';
import { tryOutput, WriteFailure, writeOutput } from '../output/write-file.ts';
import { junitXml } from '../scenarios/junit.ts';
import { formatCoverage, formatResult, type Tested } from '../scenarios/report.ts';
import { countErrors } from '../shared/diagnostics.ts';
import { EXIT, Failure, reasonOf, WrongCall } from '../shared/failure.ts';
import { engineOption, jsonOption, limitOption, packsArgument, wordsOption } from '../shared/options.ts';
import { loadPacks, type PackOptions } from '../shared/packs.ts';
import { startProgress } from '../shared/progress.ts';
import { note, print, printJson, printRaw } from '../shared/terminal.ts';

interface TestOptions extends PackOptions, Pick<WorldOptions, 'engine'> {
  only?: string;
  scenario?: string[];
  junit?: string;
  recordings: string;
  json?: boolean;
  stream?: boolean;
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description("run the packs' scenarios, and list what they never reach")
    .addArgument(packsArgument())
    .option('--only <text>', 'run only the scenarios whose id contains this text')
    .option(
      '--scenario <id>',
      'run only the scenario with this full id, such as farm:hungry; may be repeated',
      (id, earlier: string[] | undefined) => [...(earlier ?? []), id],
    )
    .option('--junit <file>', 'also write the results as JUnit XML')
    .option('--recordings <dir>', 'the folder for recordings of failures', 'ethogram-failures')
    .addOption(engineOption())
    .addOption(wordsOption())
    .addOption(limitOption())
    .addOption(jsonOption())
    .option('--stream', "with --json, first print each scenario's result on a line of its own, as it ends")
    .action(test);
}

/** A recording that cannot be written must not hide the results. */
function record(
  content: Content,
  { id, expectations }: ScenarioResult,
  folder: string,
  packs: string[],
): string | undefined {
  const failure = expectations.find((each) => each.failure)?.failure;
  if (!failure) return undefined;
  const file = join(folder, `${id.replace(/[^\p{L}\p{N}_-]/gu, '.')}.recording.json`);
  const text = JSON.stringify(recordFailure(content, id, failure));
  try {
    requireFolderOutsideContent(folder, packs);
    mkdirSync(folder, { recursive: true });
    writeOutput(file, text);
    return file;
  } catch (error) {
    note(
      `warning: No recording of ${id} was written to ${folder}: ${reasonOf(error instanceof WriteFailure ? error.cause : error)}`,
    );
    return undefined;
  }
}

function choose(content: Content, { only = '', scenario: ids }: TestOptions): ReturnType<typeof listScenarios> {
  const all = listScenarios(content);
  if (all.length === 0) throw new Failure('These packs have no scenario. Add a file to scenarios/.');
  const unknown = ids?.find((wanted) => !all.some(({ id }) => id === wanted));
  if (unknown !== undefined)
    throw new WrongCall(`There is no scenario "${unknown}". Give a full id, such as ${all[0]!.id}.`);
  const chosen = all.filter(({ id }) => id.includes(only) && (ids?.includes(id) ?? true));
  if (chosen.length === 0) throw new WrongCall(`No scenario has "${only}" in its id.`);
  return chosen;
}

const asJson = ({ covered: _covered, ...rest }: Tested) => rest;
const printLine = (value: unknown) => printRaw(`${JSON.stringify(value)}\n`);

/** @throws ContentError if the scenario has a mistake. */
function runOne(content: Content, id: string, seeds: number, paths: string[], options: TestOptions): Tested {
  const started = performance.now();
  const progress = startProgress(seeds, `seeds of ${id}`);
  let result: ScenarioResult;
  try {
    result = runScenario(content, id, { engine: options.engine, onRun: (done) => progress.update(done) });
  } finally {
    progress.end();
  }
  const seconds = (performance.now() - started) / 1000;
  return { ...result, seconds, recording: record(content, result, options.recordings, paths) };
}

/**
 * Prints each result as it comes. Among scenarios that are chosen by id, a mistake stops only its own.
 * @throws ContentError with the mistakes.
 */
function runChosen(content: Content, paths: string[], options: TestOptions): Tested[] {
  const found = options.scenario ? [] : checkScenarios(content);
  if (countErrors(found) > 0) throw new ContentError(found);
  const results: Tested[] = [];
  const mistakes: Diagnostic[] = [];
  for (const { id, seeds } of choose(content, options)) {
    try {
      const tested = runOne(content, id, seeds, paths, options);
      results.push(tested);
      if (!options.json) print(formatResult(tested));
      if (options.stream) printLine({ scenario: asJson(tested) });
    } catch (error) {
      if (!options.scenario || !(error instanceof ContentError)) throw error;
      mistakes.push(...error.diagnostics);
      if (options.stream) printLine({ notRun: id, diagnostics: error.diagnostics });
    }
  }
  if (mistakes.length > 0) throw new ContentError(mistakes);
  return results;
}

async function test(paths: string[], options: TestOptions, command: Command): Promise<void> {
  if (options.stream && !options.json) throw new WrongCall('--stream needs --json.');
  if (options.junit !== undefined) checkOutput(options.junit, paths, [options.words]);
  // The default folder is not checked, so that scenarios can be run in a read-only checkout.
  if (command.getOptionValueSource('recordings') === 'cli') checkOutputFolder(options.recordings, paths);
  const { content } = await loadPacks(paths, options);
  const results = runChosen(content, paths, options);
  const coverage = coverageOf(content, results);
  const failed = results.filter(({ passed }) => !passed).length;
  const error = tryOutput(options.junit, () => junitXml(results));
  if (failed > 0 || error) process.exitCode = EXIT.errors;
  if (options.json)
    printJson({
      passed: results.length - failed,
      failed,
      scenarios: results.map(asJson),
      coverage,
      error,
    });
  else
    print(
      `${options.only === undefined && !options.scenario ? formatCoverage(coverage) : ''}\n${results.length - failed} passed, ${failed} failed`,
    );
}
