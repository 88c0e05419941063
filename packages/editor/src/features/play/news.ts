import type { WorldEvent, WorldEvents } from '@ethogram/core';
import { eventText } from '../../worker/event-text.ts';
import type { WorldHost } from '../../worker/host.ts';

const MOST_LINES = 6;

interface Line {
  serial: number;
  tick: number;
  /** The name of an emit that has no sentence of its own. */
  tag?: string;
  text: string;
}

const isSentence = ({ data }: WorldEvents['emit']) => typeof data.text === 'string';

/** The last few things that happened, in words, oldest first. */
export class News {
  lines: Line[] = [];
  private serial = 0;

  constructor(host: WorldHost) {
    const emits: WorldEvents['emit'][] = [];
    const gone = new Map<number, WorldEvent>();
    host.onEvent('emit', (event) => emits.push(event));
    host.onEvent('remove', (event) => gone.set(event.creature, event));
    host.on('afterStep', (world) => {
      // A creature that has put its step into words needs no line of data beside them.
      const speakers = new Set(emits.filter(isSentence).map(({ creature }) => creature));
      const told = emits.splice(0).filter((event) => isSentence(event) || !speakers.has(event.creature));
      for (const event of told.slice(-MOST_LINES)) {
        const place = world.space.type === 'none' ? undefined : world.get(event.creature)?.at;
        const tag = isSentence(event) ? undefined : event.event;
        this.add({ tick: event.tick, tag, text: eventText(world, event, gone, place) });
      }
      gone.clear();
    });
    host.on('start', () => (this.lines = []));
    host.on('world', (world) => {
      emits.length = 0;
      this.lines = this.lines.filter(({ tick }) => world && tick <= world.tick);
    });
  }

  add(line: Omit<Line, 'serial'>): void {
    this.lines = [...this.lines, { ...line, serial: this.serial++ }].slice(-MOST_LINES);
  }
}
