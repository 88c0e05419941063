import { availableParallelism } from 'node:os';
import type { WorldOptions } from '@ethogram/core';
import { trialDefaults } from '@ethogram/tools/balance';
import { Option, type Command } from 'commander';
import { forOption } from '../run/take-steps.ts';
import { reasonOf, WrongCall } from '../shared/failure.ts';
import { packsArgument, wholeNumber, worldOption } from '../shared/options.ts';
import type { PackOptions } from '../shared/packs.ts';

const DEFAULT_TICKS = 1000;
const MOST_WORKERS = 64;

export interface TrialOptions extends PackOptions, Pick<WorldOptions, 'engine'> {
  world?: string;
  ticks?: number;
  for?: string;
  vary?: string[];
  measure?: string[];
  seeds?: number;
  firstSeed?: number;
  workers?: number;
}

export const repeatable = (flags: string, description: string) =>
  new Option(flags, `${description}; may be repeated`).argParser((text, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    text,
  ]);

export const workersOption = () =>
  new Option('--workers <n>', 'how many threads to run on (default: one for each core)').argParser(
    wholeNumber(1, MOST_WORKERS),
  );

/** What `sweep` and `tune` share. */
export function addTrialCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .addArgument(packsArgument())
    .addOption(worldOption())
    .addOption(
      new Option('--ticks <n>', `how many steps a run takes (default: ${DEFAULT_TICKS})`).argParser(wholeNumber(1)),
    )
    .addOption(forOption())
    .addOption(
      new Option('--seeds <n>', `how many seeds to run for each setting (default: ${trialDefaults.seeds})`).argParser(
        wholeNumber(1),
      ),
    )
    .addOption(
      new Option('--first-seed <n>', `the seed to count from (default: ${trialDefaults.firstSeed})`).argParser(
        wholeNumber(),
      ),
    );
}

export const planOptions = (options: TrialOptions) => ({
  length: options.for ?? options.ticks ?? DEFAULT_TICKS,
  vary: options.vary ?? [],
  measures: options.measure,
  seeds: options.seeds,
  firstSeed: options.firstSeed,
});

export const workersFor = ({ workers = availableParallelism() }: TrialOptions, tasks: number): number =>
  Math.max(1, Math.min(workers, tasks, MOST_WORKERS));

/** Planning fails only on what was asked for, and says which part. */
export function planning<T>(plan: () => T): T {
  try {
    return plan();
  } catch (error) {
    throw new WrongCall(reasonOf(error));
  }
}
