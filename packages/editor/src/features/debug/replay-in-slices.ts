import type { Limits } from '@ethogram/core';
import { readRecording, Timeline, type Recording } from '@ethogram/tools/debug';
import { messageOf } from '../../kit/messages.ts';
import { BudgetGuard, type Budget } from './budget-guard.ts';

const SLICE_MS = 40;

interface ReplayOptions {
  /** Runs on the recording's own budgets, even where they are above the defaults. */
  isTrusted: boolean;
  /** The game's. The budgets among them give way to the recording's. */
  limits?: Partial<Limits>;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

async function play(recording: Recording, guard: BudgetGuard | undefined, options: ReplayOptions) {
  const { signal, onProgress } = options;
  const { workPerLoad, workPerStep, worldBytes, ...limits } = options.limits ?? {};
  const timeline = Timeline.open(recording, { limits });
  const { start, end, world } = timeline;
  // A creature's band is kept only from when it is first asked for.
  timeline.history({ creature: recording.focus?.creature });
  const stopWatching = guard?.watch(world);
  const goesOn = () => world.tick < end && !guard?.exceeded;
  while (goesOn()) {
    const until = performance.now() + SLICE_MS;
    do timeline.step();
    while (goesOn() && performance.now() < until);
    onProgress((world.tick - start) / (end - start));
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  stopWatching?.();
  const { hash, focus, words } = recording;
  const { packs, corrections } = timeline;
  return { timeline, packs, words, focus, corrections, matches: world.hash() === hash };
}

/** Plays a recording to its end, and lets the worker answer the page meanwhile. Or it names the budget that is too small. */
export async function replayInSlices(
  file: Recording | string,
  options: ReplayOptions,
): Promise<Awaited<ReturnType<typeof play>> | Budget> {
  const recording = readRecording(file);
  if (options.isTrusted) return play(recording, undefined, options);
  const guard = new BudgetGuard(recording);
  try {
    const played = await play(guard.recording, guard, options);
    return guard.exceeded ?? played;
  } catch (error) {
    guard.hear({ message: messageOf(error) });
    if (guard.exceeded) return guard.exceeded;
    throw error;
  }
}
