import { Breakpoints, Timeline, type Breakpoint, type Hit, type Input } from '@ethogram/tools/debug';
import type { WorldHost } from '../../worker/host.ts';
import { reload } from '../../worker/reload.ts';
import { comparisons } from './comparing.ts';
import { filterLog, type LogQuery } from './log-filter.ts';
import { replayInSlices } from './replay-in-slices.ts';

/** Keeps a timeline and the breakpoints on whichever world is running. */
export function service(host: WorldHost) {
  let timeline: Timeline | undefined;
  /** A recording that has been replayed, while the page loads its packs. */
  let opened: Timeline | undefined;
  let replaying: AbortController | undefined;
  let list: Breakpoint[] = [];
  /** For each parameter that a slider has overridden in this run, the input that lifts the override. */
  const previewed = new Map<string, Input>();
  const breakpoints = new Breakpoints();
  /** For "run to the next transition". It lasts until the world next stops. */
  const once = new Breakpoints();

  function running(): Timeline {
    if (!timeline) throw new Error('No world is running.');
    return timeline;
  }

  /**
   * A change in the past forgets the edits that lay ahead, though the files still hold them. It may also forget the
   * end of a slider's drag, whose override would then hide the files for good.
   */
  function catchUpWithFiles(isReloading = false): void {
    const { world, content } = host;
    const isBehind = !isReloading && world?.content !== content;
    if (!world || world.tick >= running().end || (!isBehind && previewed.size === 0)) return;
    running().dropFuture();
    const lifts = [...previewed.values()];
    if (isBehind) reload(host);
    for (const lift of lifts) {
      try {
        host.apply(lift);
      } catch {
        // What it was for has been deleted since, and the override with it.
      }
    }
  }

  function seek(tick: number): void {
    const { start, end } = running();
    host.pause();
    host.replaceWorld(running().seek(Math.min(end, Math.max(start, tick))));
  }

  host.on('world', (world) => {
    if (world !== timeline?.world) timeline = world && new Timeline(world, host.options);
    breakpoints.watch(world);
    once.set([]);
    once.watch(world);
  });
  host.on('beforeInput', ({ type }) => catchUpWithFiles(type === 'reload'));
  host.on('start', () => previewed.clear());
  host.on('input', (input) => {
    timeline?.afterInput(input);
    if (input.type === 'setParam') previewed.set(`${input.target} ${input.name}`, { ...input, value: undefined });
  });
  host.on('afterStep', () => {
    timeline?.afterStep();
    const hits = breakpoints.check();
    const reached = once.check().map((hit) => ({ ...hit, breakpoint: -1 }));
    const hit: Hit | undefined = hits.find(({ creature }) => creature === host.selected) ?? hits[0] ?? reached[0];
    if (!hit) return;
    host.pause(hits.length > 1 ? `${hit.text} (and ${hits.length - 1} more)` : hit.text);
    host.post('debug.hit', hit);
  });
  let wasRunning = false;
  host.on('change', () => {
    if (wasRunning && !host.running) once.set([]);
    wasRunning = host.running;
  });

  return {
    ...comparisons(host, running),
    seek,
    stepBack: () => seek(running().world.tick - 1),
    goOnFromHere(): void {
      catchUpWithFiles();
      running().dropFuture();
      host.changed();
    },
    /** A question that cannot be answered gives the reason, to be shown in the answer's place. */
    explain(creature: number, tick: number | undefined, state: string | undefined) {
      try {
        return running().explain(creature, tick ?? running().world.tick + 1, { state });
      } catch (error) {
        return (error as Error).message;
      }
    },
    span: () => timeline && { start: timeline.start, end: timeline.end },
    /** Of the `steps` around the present. */
    history(creature: number | undefined, species: string | undefined, steps: number) {
      if (!timeline) return undefined;
      const { start, end, world, inputs } = timeline;
      // The window moves a half at a time, so that it stands still under a drag.
      const to = Math.min(end, (Math.floor(world.tick / (steps / 2)) + 1) * (steps / 2) + steps / 4);
      const from = Math.max(start, to - steps);
      const marks = new Map(inputs.filter(({ tick }) => tick >= from && tick <= to).map((it) => [it.tick, it]));
      return {
        ...timeline.history({ creature, species, from, to }),
        from,
        to,
        end,
        inputs: [...marks.values()].slice(-200),
      };
    },
    spans: (creature: number) => timeline?.history({ creature, species: '' }).bands[0]?.spans ?? [],
    log: (query: LogQuery) => (timeline ? filterLog(timeline, query) : []),
    setBreakpoints(next: Breakpoint[]): void {
      breakpoints.set((list = next));
    },
    problems: () => breakpoints.problems,
    /** Why one more breakpoint could not hit, if it could not. */
    problemWith: (breakpoint: Breakpoint) => {
      const trial = new Breakpoints(host.world, [breakpoint]);
      const [problem] = trial.problems;
      trial.set([]);
      return list.some((other) => JSON.stringify(other) === JSON.stringify(breakpoint))
        ? 'There is such a breakpoint already.'
        : problem;
    },
    runToTransition(creature: number): void {
      once.set([{ on: 'transition', creature }]);
      host.play();
    },
    recording: () => running().recording({ tick: running().world.tick, creature: host.selected }),
    /** Replays a recording to its end, and leaves the running world alone. */
    async replay(file: Parameters<typeof replayInSlices>[0], isTrusted = false) {
      replaying = new AbortController();
      const onProgress = (share: number) => host.post('debug.replaying', share);
      const { limits } = host.options;
      const played = await replayInSlices(file, { isTrusted, limits, signal: replaying.signal, onProgress });
      if (typeof played === 'string') return played;
      const { timeline: replayed, ...found } = played;
      opened = replayed;
      return found;
    },
    stopReplaying: () => replaying?.abort(new Error('its replay was stopped.')),
    showReplayed(tick: number | undefined): void {
      if (!opened) return;
      timeline?.close();
      previewed.clear();
      [timeline, opened] = [opened, undefined];
      host.problem = undefined;
      seek(tick ?? timeline.end);
    },
  };
}
