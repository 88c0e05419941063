import { Timeline } from '@ethogram/tools/debug';
import type { Command } from 'commander';
import {
  ask,
  creatureOption,
  formatAnswer,
  fullOption,
  stepTo,
  tickOption,
  whyNotOption,
  type AskOptions,
} from '../debug/asking.ts';
import { checkOutput } from '../output/check-output.ts';
import { writeOutput } from '../output/write-file.ts';
import { startWorld, type StartOptions } from '../run/start-world.ts';
import {
  engineOption,
  jsonOption,
  packsArgument,
  seedOption,
  setOption,
  wordsOption,
  worldOption,
} from '../shared/options.ts';
import { loadPacks, type PackOptions } from '../shared/packs.ts';
import { print, printJson } from '../shared/terminal.ts';

interface ExplainOptions extends PackOptions, StartOptions, AskOptions {
  tick: number;
  creature: string;
  record?: string;
  json?: boolean;
}

export function addExplain(program: Command): void {
  program
    .command('explain')
    .description('say why a creature did what it did in one step')
    .addArgument(packsArgument())
    .addOption(worldOption())
    .addOption(tickOption().makeOptionMandatory())
    .addOption(creatureOption().makeOptionMandatory())
    .addOption(whyNotOption())
    .addOption(fullOption())
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(engineOption())
    .option('--record <file>', 'write a recording that opens in the editor at that step')
    .addOption(wordsOption())
    .addOption(jsonOption())
    .action(explain);
}

async function explain(paths: string[], options: ExplainOptions): Promise<void> {
  if (options.record !== undefined) checkOutput(options.record, paths, [options.words]);
  const { content } = await loadPacks(paths, options);
  const timeline = new Timeline(startWorld(content, options).world);
  const answer = await ask(timeline, options.creature, options.tick, options);
  if (options.record !== undefined) {
    const { tick, creature } = answer;
    await stepTo(timeline, tick);
    writeOutput(options.record, `${JSON.stringify(timeline.recording({ tick, creature }))}\n`);
  }
  if (options.json) printJson(answer);
  else print(formatAnswer(answer, options));
}
