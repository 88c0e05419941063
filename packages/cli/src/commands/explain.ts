import type { Content } from '@ethogram/core';
import { listScenarios } from '@ethogram/tools/balance';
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
  type Answer,
  type AskOptions,
} from '../debug/asking.ts';
import { isRecording, playFile } from '../debug/playing.ts';
import { checkOutput } from '../output/check-output.ts';
import { writeOutput } from '../output/write-file.ts';
import { startWorld, type StartOptions } from '../run/start-world.ts';
import { EXIT, WrongCall } from '../shared/failure.ts';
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
import { note, print, printJson } from '../shared/terminal.ts';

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

async function askRecording([file, ...others]: string[], options: ExplainOptions): Promise<Answer> {
  const extra = (['world', 'seed', 'set', 'words', 'record'] as const).find((name) => options[name] !== undefined);
  if (others.length > 0) throw new WrongCall('A recording holds its own packs, so give it alone.');
  if (extra) throw new WrongCall(`--${extra} does not go with a recording.`);
  const { explanation, mismatch } = await playFile(file!, options);
  if (mismatch) {
    note(`warning: ${mismatch}`);
    process.exitCode = EXIT.errors;
  }
  return explanation!;
}

/** A scenario's run is more than a world: it has its own seeds and settings. */
function refuseScenario(content: Content, wanted: string): void {
  const isWanted = (id: string) => id === wanted || id.endsWith(`:${wanted}`);
  if (content.worlds.some(isWanted)) return;
  if (listScenarios(content).some(({ id }) => isWanted(id) || isWanted(id.replace(':', ':scenarios/'))))
    throw new WrongCall(
      `"${wanted}" is a scenario. To explain a failed run, give the recording that "test" writes in place of the packs.`,
    );
}

async function askPacks(paths: string[], options: ExplainOptions): Promise<Answer> {
  if (options.record !== undefined) checkOutput(options.record, paths, [options.words]);
  const { content } = await loadPacks(paths, options);
  if (options.world !== undefined) refuseScenario(content, options.world);
  const timeline = new Timeline(startWorld(content, options).world);
  const answer = await ask(timeline, options.creature, options.tick, options);
  if (options.record !== undefined) {
    const { tick, creature } = answer;
    await stepTo(timeline, tick);
    writeOutput(options.record, `${JSON.stringify(timeline.recording({ tick, creature }))}\n`);
  }
  return answer;
}

async function explain(paths: string[], options: ExplainOptions): Promise<void> {
  const answer = await (paths.some(isRecording) ? askRecording : askPacks)(paths, options);
  if (options.json) printJson(answer);
  else print(formatAnswer(answer, options));
}
