import { readRecording, Timeline, type Recording } from '@ethogram/tools/debug';

const SLICE_MS = 40;

/** Plays a recording to its end, and lets the worker answer the page meanwhile. */
export async function replayInSlices(
  file: Recording | string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
) {
  const recording = readRecording(file);
  const timeline = Timeline.open(recording);
  const { start, end } = timeline;
  while (timeline.world.tick < end) {
    const until = performance.now() + SLICE_MS;
    do timeline.step();
    while (timeline.world.tick < end && performance.now() < until);
    onProgress((timeline.world.tick - start) / (end - start));
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  const { hash, focus, words } = recording;
  const { packs, corrections } = timeline;
  return { timeline, packs, words, focus, corrections, matches: timeline.world.hash() === hash };
}
