import { setImmediate } from 'node:timers/promises';
import type { Content, World } from '@ethogram/core';
import { Option, type Command } from 'commander';
import { checkOutput } from '../output/check-output.ts';
import { tryOutput, tryWrite } from '../output/write-file.ts';
import { startWorld, type StartOptions } from '../run/start-world.ts';
import { Summary } from '../run/summary.ts';
import { TraceFile } from '../run/trace-file.ts';
import { Troubles } from '../run/troubles.ts';
import { blaming, EXIT } from '../shared/failure.ts';
import {
  engineOption,
  jsonOption,
  packsArgument,
  seedOption,
  setOption,
  wholeNumber,
  wordsOption,
  worldOption,
} from '../shared/options.ts';
import { loadPacks, type PackOptions } from '../shared/packs.ts';
import { startProgress } from '../shared/progress.ts';
import { onInterrupt } from '../shared/signals.ts';
import { formatCount, note, print, printJson } from '../shared/terminal.ts';

const DEFAULT_TICKS = 1000;
/** How long stepping goes on before output is written and Ctrl-C is heard. */
const SLICE_MS = 50;

interface RunOptions extends PackOptions, StartOptions {
  ticks?: number;
  for?: string;
  json?: boolean;
  trace?: string;
  save?: string;
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a world and say what happened')
    .addArgument(packsArgument())
    .addOption(worldOption())
    .addOption(seedOption().conflicts('load'))
    .addOption(new Option('--ticks <n>', `steps to take (default: ${DEFAULT_TICKS})`).argParser(wholeNumber()))
    .addOption(new Option('--for <duration>', 'world time to run for, such as 90s, 10min or 3d').conflicts('ticks'))
    .addOption(setOption())
    .addOption(engineOption())
    .option('--trace <file>', 'write every event, one JSON object a line')
    .option('--save <file>', 'save the world at the end')
    .option('--load <file>', 'go on from a save')
    .addOption(wordsOption())
    .addOption(jsonOption())
    .action(run);
}

/** Says what stopped it early, if anything did. That happens between steps. */
async function takeSteps(
  world: World,
  steps: number,
  trace: TraceFile | undefined,
): Promise<'interrupt' | 'trace' | undefined> {
  const progress = startProgress(steps, 'steps');
  let interrupted = false;
  const stopListening = onInterrupt(() => (interrupted = true));
  try {
    await trace?.flush();
    for (let done = 0; done < steps && !interrupted;) {
      if (trace?.failed) return 'trace';
      const until = performance.now() + SLICE_MS;
      do world.step();
      while (++done < steps && performance.now() < until);
      await trace?.flush();
      await setImmediate();
      progress.update(done);
    }
  } finally {
    stopListening();
    progress.end();
  }
  return interrupted ? 'interrupt' : undefined;
}

async function run(paths: string[], options: RunOptions): Promise<void> {
  if (options.save !== undefined) checkOutput(options.save, paths, [options.words]);
  if (options.trace !== undefined) checkOutput(options.trace, paths, [options.words, options.load, options.save]);
  const { content } = await loadPacks(paths, options);
  const trace = options.trace === undefined ? undefined : new TraceFile(options.trace);
  try {
    await runWorld(content, options, trace);
  } finally {
    trace?.discard();
  }
}

async function runWorld(content: Content, options: RunOptions, trace: TraceFile | undefined): Promise<void> {
  const { world, changes } = startWorld(content, options, trace?.listener);
  const span = options.for;
  const steps = span === undefined ? (options.ticks ?? DEFAULT_TICKS) : blaming('--for', () => world.stepsIn(span));

  const troubles = new Troubles(world);
  const summary = options.json ? undefined : new Summary(world);
  const stoppedBy = await takeSteps(world, steps, trace);
  const traceError = tryWrite(() => trace?.commit());
  const error = tryOutput(options.save, () => `${JSON.stringify(world.save())}\n`) ?? traceError;

  if (summary) print(summary.format());
  else {
    const { id, seed, tick, vars, warnings } = world;
    const { faults } = troubles;
    printJson({
      world: id,
      seed,
      tick,
      hash: world.hash(),
      vars,
      creatures: world.creatures(),
      faults,
      warnings,
      changes,
      error,
    });
  }
  troubles.report();
  if (stoppedBy) note(`${stoppedBy === 'trace' ? 'Stopped' : 'Interrupted'} after step ${formatCount(world.tick)}.`);
  if (error) process.exitCode = EXIT.errors;
  else process.exitCode = stoppedBy ? EXIT.interrupted : troubles.faultCount > 0 ? EXIT.errors : EXIT.fine;
}
