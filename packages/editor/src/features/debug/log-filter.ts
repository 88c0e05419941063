import type { WorldEvent, WorldEvents } from '@ethogram/core';
import type { Timeline } from '@ethogram/tools/debug';
import { bare } from '../../kit/format.ts';
import { eventText } from '../../worker/event-text.ts';

const MOST_LINES = 200;

export interface LogQuery {
  /** Every word must be in the line. */
  text: string;
  /** Without them, all. */
  types?: WorldEvent['type'][];
  creature?: number;
}

export interface LogLine extends Pick<WorldEvent, 'tick' | 'type' | 'creature' | 'species' | 'name'> {
  tag: string;
  text: string;
}

function wordsOf(
  event: WorldEvent,
  textOf: (event: WorldEvents['emit' | 'event']) => string,
): Pick<LogLine, 'tag' | 'text'> {
  switch (event.type) {
    case 'transition':
      return { tag: '', text: `${event.from.join(' + ')} → ${event.to.join(' + ')}` };
    case 'emit':
      return { tag: typeof event.data.text === 'string' ? '' : event.event, text: textOf(event) };
    case 'event':
      return { tag: `heard ${event.event}`, text: textOf(event) };
    case 'fault':
    case 'warning':
      return { tag: event.type, text: event.message };
    case 'spawn':
      return { tag: 'spawned', text: '' };
    case 'remove':
      return { tag: 'removed', text: '' };
    case 'handle':
      return { tag: 'handled', text: '' };
  }
}

/** The latest events up to the present step that pass a filter, latest first. */
export function filterLog(timeline: Timeline, query: LogQuery): LogLine[] {
  const { events, world } = timeline;
  const gone = new Map(events.filter(({ type }) => type === 'remove').map((event) => [event.creature, event]));
  const textOf = (event: WorldEvents['emit' | 'event']) => eventText(world, event, gone, timeline.placeOf(event));
  const words = query.text.toLowerCase().split(/\s+/).filter(Boolean);
  const lines: LogLine[] = [];
  for (let i = events.length - 1; i >= 0 && lines.length < MOST_LINES; i--) {
    const event = events[i]!;
    const { tick, type, creature, species, name } = event;
    if (tick > world.tick || query.types?.includes(type) === false || (query.creature ?? creature) !== creature)
      continue;
    const line = { tick, type, creature, species, name, ...wordsOf(event, textOf) };
    const emitted = type === 'emit' ? event.event : '';
    const all = `${name ?? ''} ${bare(species)} ${creature} ${emitted} ${line.tag} ${line.text}`.toLowerCase();
    if (words.every((word) => all.includes(word))) lines.push(line);
  }
  return lines;
}
