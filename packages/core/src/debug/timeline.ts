import { modelOf, type LoadOptions } from '../api/content.ts';
import { engineFor } from '../api/engines.ts';
import { defineWord, type WordDeclaration } from '../api/game-word.ts';
import type { World, WorldOptions } from '../api/types.ts';
import { createWorld, loadWorld, simulationOf } from '../api/world.ts';
import type { PackFiles } from '../catalog/catalog.ts';
import type { WorldEvent } from '../runtime/events.ts';
import { applyInput, type Input } from '../view/input.ts';
import { Chronicle } from './chronicle.ts';
import { explain } from './explain.ts';
import type { ExplainOptions, Explanation } from './explanation.ts';
import { historyOf, type History, type HistoryQuery } from './history.ts';
import { describeInput } from './inputs.ts';
import { loaderFor, Past } from './past.ts';
import { quietEngine } from './quiet.ts';
import { readInputs, readRecording, type Focus, type Recording } from './recording.ts';
import { whatIf, type WhatIf, type WhatIfOptions } from './what-if.ts';
import { writeRecording } from './write-recording.ts';
import { REVISION, type Correction } from '../runtime/corrections.ts';

export interface TimelineOptions extends LoadOptions {
  /** Room for snapshots and inputs. Default: 64 MB. */
  bytes?: number;
}

const DEFAULT_BYTES = 64 * 1024 * 1024;

/**
 * Records a world so that any of its steps can be made again, exactly. Take steps and make inputs through it, or tell
 * it of each with `afterStep` and `afterInput`. Give it the `words` that the content was loaded with.
 */
export class Timeline {
  #world: World;
  #end: number;
  /** The last step that `afterStep` has seen the world reach, and the furthest that the chronicle has. */
  #at: number;
  #told: number;
  #replaying = false;
  /** That of the release which recorded it. */
  #revision = REVISION;
  readonly #corrections = new Set<Correction>();
  #unlisten: () => void;
  readonly #past: Past;
  readonly #chronicle = new Chronicle();

  constructor(world: World, { words, limits, bytes = DEFAULT_BYTES }: TimelineOptions = {}) {
    this.#world = world;
    this.#end = this.#at = this.#told = world.tick;
    this.#past = new Past(world, loaderFor({ words, limits: limits ?? modelOf(world.content).limits }), bytes);
    this.#chronicle.survey(simulationOf(world));
    this.#chronicle.sample(simulationOf(world));
    this.#unlisten = this.#listen();
  }

  /** A timeline at the first step of a recording or of its JSON text. Without `words`, the game's own give zero. */
  static open(given: Recording | string, options: TimelineOptions & Pick<WorldOptions, 'engine' | 'game'> = {}) {
    const recording = readRecording(given);
    const { world: id, seed, params, start, packs } = recording;
    const {
      engine,
      game,
      limits,
      words = recording.words?.map((word) => defineWord(word as WordDeclaration)),
    } = options;
    const content = loaderFor({ words, limits })(packs);
    const world = start
      ? loadWorld(content, start, { engine, game }).world
      : createWorld(content, id, { seed, params, engine, game });
    const timeline = new Timeline(world, { ...options, words });
    timeline.#end = recording.tick;
    timeline.#revision = recording.revision ?? 0;
    timeline.#past.setInputs(readInputs(recording));
    timeline.#past.replayInputs(world);
    timeline.#chronicle.survey(simulationOf(world));
    timeline.#chronicle.resample(simulationOf(world));
    return timeline;
  }

  /** The world at the present step. Going back makes a new one, which has none of the old one's listeners. */
  get world(): World {
    return this.#world;
  }

  /** The first step that can be gone back to, and the last one recorded. */
  get start(): number {
    return this.#past.snapshots.first.tick;
  }

  get end(): number {
    return this.#end;
  }

  /** The packs that the world runs at the present step, as text. */
  get packs(): PackFiles[] {
    return this.#past.packsAt(this.#world.tick);
  }

  /** What its snapshots and inputs take, counted as JSON. */
  get bytes(): number {
    return this.#past.bytes;
  }

  /** For a recording from an earlier release: the corrected results that its replay has met so far, each as a clause. */
  get corrections(): string[] {
    this.#noteCorrections();
    return [...this.#corrections].filter(({ revision }) => revision > this.#revision).map(({ rule }) => rule);
  }

  /** The latest events, oldest first. */
  get events(): readonly WorldEvent[] {
    return this.#chronicle.events;
  }

  get inputs(): { tick: number; type: Input['type']; text: string }[] {
    return this.#past.inputs.map(({ tick, input }) => ({ tick, type: input.type, text: describeInput(input) }));
  }

  /** Before `end`, this repeats the inputs that were recorded. */
  step(count = 1): void {
    for (let i = 0; i < count; i++) {
      this.#world.step();
      this.afterStep();
    }
  }

  /** Makes an input and records it. Before `end`, the steps that were recorded after this one are forgotten. */
  apply(input: Input): ReturnType<typeof applyInput> {
    const result = applyInput(this.#world, input, this.#past.load);
    this.afterInput(input);
    return result;
  }

  afterStep(): void {
    const world = this.#world;
    const isNew = world.tick > this.#told;
    this.#at = world.tick;
    this.#end = Math.max(this.#end, world.tick);
    this.#told = Math.max(this.#told, world.tick);
    this.#past.offerSnapshot(world);
    const { content } = world;
    this.#replaying = !isNew;
    try {
      this.#past.replayInputs(world);
    } finally {
      this.#replaying = false;
    }
    if (isNew && world.content !== content) this.#chronicle.survey(simulationOf(world));
    if (isNew) this.#chronicle.sample(simulationOf(world));
  }

  afterInput(input: Input): void {
    this.dropFuture();
    this.#past.add(input, this.#world);
    if (input.type === 'reload') this.#chronicle.survey(simulationOf(this.#world));
    this.#chronicle.resample(simulationOf(this.#world));
  }

  /** Forgets what was recorded after the present step. */
  dropFuture(): void {
    const { tick } = this.#world;
    if (tick >= this.#end) return;
    this.#past.cut(tick);
    this.#chronicle.cut(tick);
    this.#end = this.#told = tick;
  }

  /** Goes to just after a step and its inputs, from `start` to `end`. */
  seek(tick: number): World {
    this.#require(tick, this.start, this.#end);
    // Steps that were never taken here, as in a recording just opened, must be lived through to be drawn.
    const known = Math.min(tick, this.#told);
    if (known < this.#world.tick || this.#past.snapshots.upTo(known).tick > this.#world.tick) {
      const world = this.#past.worldAt(known, engineFor, true);
      this.#noteCorrections();
      this.#unlisten();
      this.#world = world;
      this.#at = known;
      this.#unlisten = this.#listen();
    }
    this.step(tick - this.#world.tick);
    return this.#world;
  }

  /** Explains a creature's turn in any step after `start`, up to the one after `end`. The present does not move. */
  explain(creature: number | string, tick: number, options?: ExplainOptions): Explanation {
    this.#require(tick, this.start + 1, this.#end + 1);
    const before = tick - 1 === this.#world.tick ? this.#world : this.#past.worldAt(tick - 1, quietEngine);
    return explain(before, creature, options);
  }

  history(query: HistoryQuery = {}): History {
    return historyOf(this.#chronicle, simulationOf(this.#world), query);
  }

  /** Runs two copies from a step, one with other parameters, and compares them. The present does not move. */
  async whatIf(options: WhatIfOptions): Promise<WhatIf> {
    const { from = this.#world.tick } = options;
    this.#require(from, this.start, this.#end);
    return whatIf(this.#past, { ...options, from, to: options.to ?? this.#end });
  }

  /** The whole run, from `start` to `end`. `focus` is where it opens. */
  recording(focus?: Focus): Recording {
    const last = this.#world.tick === this.#end ? this.#world : this.#past.worldAt(this.#end, quietEngine);
    return writeRecording(this.#past, last, focus);
  }

  /** Stops listening to the world. */
  close(): void {
    this.#unlisten();
  }

  #noteCorrections(): void {
    for (const correction of simulationOf(this.#world).trace.corrections) this.#corrections.add(correction);
  }

  #listen(): () => void {
    return this.#world.on('*', (event) => {
      const isRepeat = this.#replaying || (event.tick > this.#at && event.tick <= this.#told);
      if (!isRepeat) this.#chronicle.hear(event, simulationOf(this.#world));
    });
  }

  #require(tick: number, least: number, most: number): void {
    if (!Number.isInteger(tick) || tick < least || tick > most)
      throw new RangeError(`Step ${tick} is not on the timeline: choose a whole number from ${least} to ${most}.`);
  }
}
