import type { Content } from '@ethogram/core';
import type { Command } from 'commander';
import { checkOutput } from '../output/check-output.ts';
import { tryOutput, tryWrite } from '../output/write-file.ts';
import { startWorld, type StartOptions } from '../run/start-world.ts';
import { Summary } from '../run/summary.ts';
import { forOption, stepsAskedFor, takeSteps, ticksOption, type LengthOptions } from '../run/take-steps.ts';
import { TraceFile } from '../run/trace-file.ts';
import { Troubles } from '../run/troubles.ts';
import { EXIT } from '../shared/failure.ts';
import {
  engineOption,
  jsonOption,
  limitOption,
  packsArgument,
  seedOption,
  setOption,
  wordsOption,
  worldOption,
} from '../shared/options.ts';
import { loadPacks, type PackOptions } from '../shared/packs.ts';
import { formatCount, note, print, printJson } from '../shared/terminal.ts';

interface RunOptions extends PackOptions, StartOptions, LengthOptions {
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
    .addOption(ticksOption())
    .addOption(forOption())
    .addOption(setOption())
    .addOption(engineOption())
    .option('--trace <file>', 'write every event to this file, one JSON object per line')
    .option('--save <file>', 'save the world at the end')
    .option('--load <file>', 'go on from a save, with its world and seed')
    .addOption(limitOption())
    .addOption(wordsOption())
    .addOption(jsonOption())
    .action(run);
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
  const steps = stepsAskedFor(world, options);

  const troubles = new Troubles(world);
  const summary = options.json ? undefined : new Summary(world);
  const step = () => {
    world.step();
    summary?.afterStep();
  };
  const stoppedBy = await takeSteps(step, steps, trace);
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
