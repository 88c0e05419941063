import type { Content, Data, World, WorldEvents } from '@ethogram/core';
import {
  contentInfo,
  creatureInfo,
  groundInfo,
  readFrame,
  type ContentInfo,
  type CreatureInfo,
  type Frame,
  type GroundInfo,
} from '@ethogram/tools/view';
import type { Session } from './session.ts';

export const LOG_LENGTH = 300;
const MOST_FIRED = 200;

export interface Status {
  /** Goes up whenever another world takes over. */
  run: number;
  world?: string;
  seed: number;
  tick: number;
  time: number;
  stepSeconds: number;
  stepsPerSecond: number;
  running: boolean;
  speed: number;
  pausedBy?: string;
  problem?: string;
}

/** All that the page needs to catch up. `content` and `ground` come only when they have changed. */
export interface Update {
  status: Status;
  content?: ContentInfo;
  ground?: GroundInfo;
  /** Since the last update, a world has begun from step 0. */
  started: boolean;
  frame?: Frame;
  /** The id that was asked for, even if that creature is gone. */
  selected?: number;
  creature?: CreatureInfo;
  vars: Record<string, Data>;
  warnings: readonly WorldEvents['warning'][];
  /** The selected creature's transitions, and everyone's emits, since the last update. */
  fired: (WorldEvents['transition'] | WorldEvents['handle'])[];
  emits: WorldEvents['emit'][];
}

function keep<T>(list: T[], item: T, most: number): void {
  if (list.push(item) >= 2 * most) list.splice(0, most);
}

/** Sends an update when something has changed and the page has drawn the last one, so that none ever queue up. */
export class Publisher {
  private readonly session: Session;
  private readonly send: (update: Update, transfer: Transferable[]) => void;
  private stale = false;
  private awaited = true;
  private run = 0;
  private started = false;
  private fired: Update['fired'] = [];
  private emits: Update['emits'] = [];
  private described: Content | undefined;
  private surveyed: { world: World; content: Content } | undefined;

  constructor(session: Session, send: Publisher['send']) {
    this.session = session;
    this.send = send;
    for (const type of ['transition', 'handle'] as const)
      session.onEvent(type, (event) => event.creature === session.selected && keep(this.fired, event, MOST_FIRED));
    session.onEvent('emit', (event) => keep(this.emits, event, LOG_LENGTH));
    session.on('start', () => (this.started = true));
    session.on('world', () => {
      this.run++;
      this.fired = [];
      this.emits = [];
    });
    session.on('change', () => {
      // Once the whole slice or request is over, not after each of its steps.
      if (!this.stale) queueMicrotask(() => this.publish());
      this.stale = true;
    });
  }

  /** The page is ready for another. */
  acknowledge(): void {
    this.awaited = true;
    this.publish();
  }

  private publish(): void {
    if (!this.stale || !this.awaited) return;
    this.stale = this.awaited = false;
    const { world, content, selected } = this.session;
    const ground = this.newGround();
    const frame = world && readFrame(world, selected);
    const update: Update = {
      status: this.status(),
      content: content && content !== this.described ? contentInfo(content) : undefined,
      ground,
      started: this.started,
      frame,
      selected,
      creature: world && selected !== undefined ? creatureInfo(world, selected) : undefined,
      vars: world?.vars ?? {},
      warnings: world?.warnings ?? [],
      fired: this.fired.splice(0),
      emits: this.emits.splice(0),
    };
    this.described = content;
    this.started = false;
    const arrays = frame ? [frame.ids, frame.x, frame.y, frame.size, frame.angle, frame.figure] : [];
    this.send(
      update,
      arrays.map(({ buffer }) => buffer),
    );
  }

  private newGround(): GroundInfo | undefined {
    const { world } = this.session;
    if (!world || (world === this.surveyed?.world && world.content === this.surveyed.content)) return undefined;
    this.surveyed = { world, content: world.content };
    const ground = groundInfo(world);
    this.session.pace = ground.look.pace;
    return ground;
  }

  private status(): Status {
    const { world, stepsPerSecond, running, speed, pausedBy, problem } = this.session;
    const { id, seed = 1, tick = 0, time = 0, stepSeconds = 1 } = world ?? {};
    return {
      run: this.run,
      world: id,
      seed,
      tick,
      time,
      stepSeconds,
      stepsPerSecond,
      running,
      speed,
      pausedBy,
      problem,
    };
  }
}
