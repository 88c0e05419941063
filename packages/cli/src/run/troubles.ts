import type { World, WorldEvents } from '@ethogram/core';
import { pathOf } from '../shared/diagnostics.ts';
import { note, plural } from '../shared/terminal.ts';

const MOST_KEPT = 1000;
const MOST_SHOWN = 10;

type Fault = WorldEvents['fault'];

function describe(event: Fault | WorldEvents['warning']): string {
  const who = event.creature ? `${event.name ?? `#${event.creature}`} (${event.species})` : event.species;
  const states = event.type === 'fault' && event.states.length > 0 ? ` in ${event.states.join(', ')}` : '';
  const place = `${pathOf(event)}:${event.line}:${event.column}`;
  return `${place}  ${event.type}  ${event.code}\n  Step ${event.tick}, ${who}${states}: ${event.message}`;
}

/** The faults of a run, counting those that its creatures start with. */
export class Troubles {
  /** The first thousand. */
  readonly faults: Fault[] = [];
  faultCount = 0;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    world.forEach(({ id, name, species, fault }) => {
      if (fault) this.add({ tick: world.tick, type: 'fault', creature: id, name, species, ...fault });
    });
    world.on('fault', (fault) => this.add(fault));
  }

  /** Shows the first fault and warning of each place in the source, on standard error. */
  report(): void {
    const byPlace = new Map<string, string>();
    for (const event of [...this.faults, ...this.world.warnings]) {
      const place = [event.pack, event.file, event.line, event.column, event.code].join('\n');
      if (!byPlace.has(place)) byPlace.set(place, describe(event));
    }
    for (const text of [...byPlace.values()].slice(0, MOST_SHOWN)) note(`\n${text}`);
    if (this.faultCount > 0) note(`\n${plural(this.faultCount, 'fault')}.`);
  }

  private add(fault: Fault): void {
    if (this.faultCount++ < MOST_KEPT) this.faults.push(fault);
  }
}
