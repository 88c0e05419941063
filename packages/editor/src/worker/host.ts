import {
  checkPacks,
  ContentError,
  createWorld,
  type Content,
  type PackFiles,
  type World,
  type WorldEvents,
} from '@ethogram/core';
import { applyInput, type Input } from '@ethogram/tools/view';
import { Hooks } from '../kit/hooks.ts';
import { Loop } from './loop.ts';

type CheckOptions = NonNullable<Parameters<typeof checkPacks>[1]>;

interface HostHooks {
  /** New content passed its check. The `reload` input, if there is a world, comes next. */
  content: [content: Content];
  /** The running world has taken that content. */
  reloaded: [];
  /** A new world stands at step 0. */
  start: [world: World];
  /** Another world has taken over: after `start`, and after `replaceWorld`. */
  world: [world: World | undefined];
  /** It is about to be applied, and may yet be refused. */
  beforeInput: [input: Input, world: World];
  /** It was applied, between `world.tick` and the next step. */
  input: [input: Input, world: World];
  beforeStep: [world: World];
  /** After the step's events. `pause` here stops on this very step. */
  afterStep: [world: World];
  /** Something that the page shows may have changed. */
  change: [];
  /** See `post`. */
  message: [channel: string, data: unknown];
}

const REAL_TIME_UP_TO_SECONDS = 0.25;
const SLOW_WORLD_PACE = 10;

/** The one running world, the last good content, and every way of moving either on. */
export class WorldHost {
  /** The last that passed, and the files it came from. A world handed to `replaceWorld` may run other content. */
  content: Content | undefined;
  packs: PackFiles[] = [];
  /** The game's words and limits, for `checkPacks`. */
  options: CheckOptions = {};
  world: World | undefined;
  /** The creature that the page has selected. */
  selected: number | undefined;
  /** The tile value that the page shows as a heat map. */
  heat: string | undefined;
  /** Whether the page shows everybody's cones. */
  showsCones = false;
  /** The place in the running world's `spawn` of the entry that a creature came from, where a feature keeps track. */
  entryOf: (creature: number) => number | undefined = () => undefined;
  /** Steps a second at normal speed, if the world's look gives it. */
  pace: number | undefined;
  speed = 1;
  running = false;
  /** Why it paused, if not because the designer asked. */
  pausedBy: string | undefined;
  /** Why the world could not start, take new content, or go on. */
  problem: string | undefined;
  private readonly hooks = new Hooks<HostHooks>();
  private readonly loop = new Loop(this);
  private readonly listeners = new Set<{ attach: (world: World) => () => void; detach?: () => void }>();
  private stops = 0;

  get stepsPerSecond(): number {
    const seconds = this.world?.stepSeconds ?? 1;
    return this.speed * (this.pace ?? (seconds <= REAL_TIME_UP_TO_SECONDS ? 1 / seconds : SLOW_WORLD_PACE));
  }

  /** Returns a function that unhooks. */
  on<K extends keyof HostHooks>(hook: K, listener: (...args: HostHooks[K]) => void): () => void {
    return this.hooks.on(hook, listener);
  }

  /** As `world.on`, for whichever world is running. */
  onEvent<T extends keyof WorldEvents>(type: T, listener: (event: WorldEvents[T]) => void): () => void {
    const attach = (world: World) => world.on(type, listener);
    const entry = { attach, detach: this.world && attach(this.world) };
    this.listeners.add(entry);
    return () => {
      entry.detach?.();
      this.listeners.delete(entry);
    };
  }

  /** Checks other packs with the same words and limits, and throws if they are wrong. */
  readonly load = (packs: PackFiles[]): Content => {
    if (packs === this.packs && this.content) return this.content;
    const { content, diagnostics } = checkPacks(packs, this.options);
    if (!content) throw new ContentError(diagnostics);
    return content;
  };

  setContent(content: Content, packs: PackFiles[]): void {
    this.content = content;
    this.packs = packs;
    this.hooks.call('content', content);
  }

  reloaded(): void {
    this.hooks.call('reloaded');
  }

  /** Everything that is done to the world from outside comes through here. */
  apply(input: Input): ReturnType<typeof applyInput> {
    if (!this.world) throw new Error('No world is running.');
    this.hooks.call('beforeInput', input, this.world);
    const result = applyInput(this.world, input, this.load);
    this.hooks.call('input', input, this.world);
    this.changed();
    return result;
  }

  /** Every step is taken here. It ends early on `pause`. */
  step(count = 1): void {
    const { stops } = this;
    try {
      for (let i = 0; i < count && this.world; i++) {
        this.hooks.call('beforeStep', this.world);
        if (this.stops !== stops) break;
        this.pausedBy = undefined;
        this.world.step();
        this.hooks.call('afterStep', this.world);
        if (this.stops !== stops) break;
      }
    } catch (error) {
      this.pause();
      this.fail('The world cannot go on', error);
    }
    this.changed();
  }

  start(worldId: string, seed?: number): void {
    let world: World | undefined;
    this.problem = undefined;
    try {
      world = createWorld(this.content!, worldId, { seed });
    } catch (error) {
      this.fail('The world cannot start', error);
    }
    this.adopt(world);
    if (world) this.hooks.call('start', world);
    this.hooks.call('world', this.world);
    this.changed();
  }

  /** Goes on with another world, such as one that was rewound. */
  replaceWorld(world: World | undefined): void {
    this.adopt(world);
    this.hooks.call('world', world);
    this.changed();
  }

  play(): void {
    this.running = true;
    this.pausedBy = undefined;
    this.loop.wake();
    this.changed();
  }

  /** `reason` is shown over the world. */
  pause(reason?: string): void {
    this.running = false;
    this.pausedBy = reason;
    this.stops++;
    this.changed();
  }

  fail(what: string, error: unknown): void {
    this.problem = `${what}: ${error instanceof Error ? error.message : String(error)}`;
  }

  /** Sends plain data to the page's `onMessage(channel)` at once. There is no back-pressure: keep it for rare news. */
  post(channel: string, data?: unknown): void {
    this.hooks.call('message', channel, data);
  }

  /** Asks for a new frame. */
  changed(): void {
    this.hooks.call('change');
  }

  private adopt(world: World | undefined): void {
    this.world = world;
    this.pausedBy = undefined;
    for (const entry of this.listeners) {
      entry.detach?.();
      entry.detach = world && entry.attach(world);
    }
  }
}
