import type { Point, World, WorldEvent, WorldEvents } from '@ethogram/core';
import { namedData } from '@ethogram/tools/view';
import { formatValue } from '../kit/format.ts';

/**
 * What an event says: the `text` of an emit, or else its fields with creatures by name, and the place where it happened.
 * `gone` holds the removals of creatures, by id.
 */
export function eventText(
  world: World,
  event: WorldEvents['emit' | 'event'],
  gone: ReadonlyMap<number, WorldEvent>,
  place: Point | undefined,
): string {
  if (event.type === 'emit' && typeof event.data.text === 'string') return event.data.text;
  const data = namedData(world, event, (id) => gone.get(id));
  const fields = Object.entries(data).map(([name, value]) => `${name} ${formatValue(value)}`);
  return [...fields, ...(place && !('at' in data) ? [`at ${formatValue([...place])}`] : [])].join(', ');
}
