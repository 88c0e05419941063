import type { Command } from 'commander';
import { creatureOption, formatAnswer, fullOption, tickOption, whyNotOption } from '../debug/asking.ts';
import { playFile, type PlayOptions } from '../debug/playing.ts';
import { EXIT, WrongCall } from '../shared/failure.ts';
import { engineOption, jsonOption } from '../shared/options.ts';
import { formatCount, plural, print, printJson } from '../shared/terminal.ts';

interface ReplayOptions extends PlayOptions {
  json?: boolean;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('run a recording, and check that it ends in the same hash')
    .argument('<file>', 'the recording to run')
    .addOption(creatureOption())
    .addOption(tickOption())
    .addOption(whyNotOption())
    .addOption(fullOption())
    .addOption(engineOption())
    .addOption(jsonOption())
    .action(replay);
}

async function replay(file: string, options: ReplayOptions): Promise<void> {
  if (options.creature === undefined && (options.tick ?? options.whyNot ?? options.full) !== undefined)
    throw new WrongCall('Say whose step to explain, with --creature.');
  const { recording, hash, explanation, corrections, mismatch } = await playFile(file, options);
  const { world, seed, tick, inputs, focus } = recording;
  const matches = mismatch === undefined;
  process.exitCode = matches ? EXIT.fine : EXIT.errors;
  if (options.json)
    return printJson({ world, seed, tick, hash, recordedHash: recording.hash, matches, corrections, explanation });
  if (explanation) print(`${formatAnswer(explanation, options)}\n`);
  if (focus?.note) print(`Note: ${focus.note}`);
  print(
    `${world}, seed ${seed}: replayed to step ${formatCount(tick)} with ${plural(inputs.filter(({ type }) => type !== 'answers').length, 'input')}.`,
  );
  print(mismatch ?? `The hash matches: ${hash}.`);
}
