import { setImmediate } from 'node:timers/promises';
import type { World } from '@ethogram/core';
import { Option } from 'commander';
import { blaming } from '../shared/failure.ts';
import { wholeNumber } from '../shared/options.ts';
import { startProgress } from '../shared/progress.ts';
import { onInterrupt } from '../shared/signals.ts';
import type { TraceFile } from './trace-file.ts';

const DEFAULT_TICKS = 1000;
/** How long stepping goes on before output is written and Ctrl-C is heard. */
const SLICE_MS = 50;

export interface LengthOptions {
  ticks?: number;
  for?: string;
}

export const ticksOption = () =>
  new Option('--ticks <n>', `how many steps a run takes (default: ${DEFAULT_TICKS})`).argParser(wholeNumber());
export const forOption = () =>
  new Option(
    '--for <duration>',
    'how much world time a run takes, such as "90s" or "3d", in place of --ticks',
  ).conflicts('ticks');

export const stepsAskedFor = (world: World, { ticks = DEFAULT_TICKS, for: span }: LengthOptions): number =>
  span === undefined ? ticks : blaming('--for', () => world.stepsIn(span));

/** Says what stopped it early, if anything did. That happens between steps. */
export async function takeSteps(
  step: () => void,
  steps: number,
  trace?: TraceFile,
): Promise<'interrupt' | 'trace' | undefined> {
  const progress = startProgress(steps, 'steps');
  let interrupted = false;
  const stopListening = onInterrupt(() => (interrupted = true));
  try {
    await trace?.flush();
    for (let done = 0; done < steps && !interrupted;) {
      if (trace?.failed) return 'trace';
      const until = performance.now() + SLICE_MS;
      do step();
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
