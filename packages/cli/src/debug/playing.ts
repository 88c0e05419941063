import { ContentError, type WorldOptions } from '@ethogram/core';
import { readRecording, Timeline, type Recording } from '@ethogram/tools/debug';
import { Failure, reasonOf, WrongCall } from '../shared/failure.ts';
import { readInput } from '../shared/files.ts';
import { ask, stepTo, type AskOptions } from './asking.ts';

export interface PlayOptions extends AskOptions, Pick<WorldOptions, 'engine'> {
  tick?: number;
  creature?: string;
}

/** Tells a recording from a pack by its name, or else by its keys. */
export function isRecording(path: string): boolean {
  if (path.endsWith('.recording.json')) return true;
  try {
    const data = path.endsWith('.json') ? (JSON.parse(readInput(path)) as object) : {};
    return 'inputs' in data && 'hash' in data;
  } catch {
    // Loading it as a pack says what is wrong.
    return false;
  }
}

const corrected = (corrections: readonly string[]): string =>
  `The likely cause is that an earlier Ethogram recorded it, and it meets a result that has been corrected since: ${corrections.join('; ')}.`;

function causeOfMismatch({ words, format }: Recording, corrections: readonly string[]): string {
  const ownWords =
    "It uses the game's own words, which do nothing here: replay it in the game with Timeline.open, or make it with record(), which keeps their answers.";
  const causes = [
    ...(corrections.length > 0 ? [corrected(corrections)] : []),
    ...(words && format === 1 ? [ownWords] : []),
  ];
  const untold =
    format === 1 ? 'the game changed the world without telling its timeline' : 'the game ran with other limits';
  return causes.join(' ') || `The file was changed, or ${untold}.`;
}

async function play(recording: Recording, options: PlayOptions) {
  const timeline = Timeline.open(recording, { engine: options.engine });
  const { creature, tick = recording.focus?.tick ?? recording.tick } = options;
  if (creature !== undefined && (tick < timeline.start || tick > timeline.end || timeline.start === timeline.end))
    throw new WrongCall(`--tick: the recording goes from step ${timeline.start} to step ${timeline.end}.`);
  try {
    const explanation = creature === undefined ? undefined : await ask(timeline, creature, tick, options);
    await stepTo(timeline, timeline.end);
    return { hash: timeline.world.hash(), explanation, corrections: timeline.corrections };
  } catch (error) {
    // A run that has gone another way may come to an input that no longer applies.
    if (error instanceof Failure || timeline.corrections.length === 0) throw error;
    throw new Error(`${reasonOf(error)} ${corrected(timeline.corrections)}`, { cause: error });
  }
}

/** Runs a recording to its end, and explains a step if there is a `creature`. `mismatch` says why the hash differs. */
export async function playFile(file: string, options: PlayOptions) {
  const text = readInput(file);
  try {
    const recording = readRecording(text);
    const played = await play(recording, options);
    const mismatch =
      played.hash === recording.hash
        ? undefined
        : `The hash is ${played.hash}, but ${recording.hash} was recorded. ${causeOfMismatch(recording, played.corrections)}`;
    return { ...played, recording, mismatch };
  } catch (error) {
    if (error instanceof Failure || error instanceof ContentError) throw error;
    throw new Failure(`Cannot replay ${file}: ${reasonOf(error)}`);
  }
}
