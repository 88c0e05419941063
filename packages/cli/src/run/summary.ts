import type { World } from '@ethogram/core';
import { startCensus } from '@ethogram/tools/balance';
import { formatDuration, formatTable, plural, shortNames } from '../shared/terminal.ts';

const largestFirst = (counts: Map<string, number>) => [...counts].sort((a, b) => b[1] - a[1]);

function percent(share: number): string {
  if (share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** Population, time in each state and emitted events by species. */
export class Summary {
  private readonly world: World;
  private readonly firstTick: number;
  private readonly census: ReturnType<typeof startCensus>;

  constructor(world: World) {
    this.world = world;
    this.firstTick = world.tick;
    this.census = startCensus(world);
  }

  afterStep(): void {
    this.census.update();
  }

  format(): string {
    const { id, seed, tick, stepSeconds } = this.world;
    const steps = tick - this.firstTick;
    const from = this.firstTick > 0 ? ` from step ${this.firstTick}` : '';
    const counted = this.census.result();
    const nameOf = shortNames(counted.map(({ species }) => species));
    const tallies = counted.map((tally) => ({ name: nameOf(tally.species), ...tally }));

    const population = tallies
      .filter(({ start, spawned }) => start + spawned > 0)
      .map(({ name, start, spawned, removed }) => [name, start, spawned, removed, start + spawned - removed]);
    const time = tallies
      .filter(({ stepsIn }) => stepsIn.size > 0)
      .map(({ name, steps, stepsIn }) => [
        name,
        largestFirst(stepsIn)
          .map(([state, spent]) => `${state} ${percent(spent / steps)}`)
          .join(', '),
      ]);
    const events = tallies.flatMap(({ name, emitted }) => largestFirst(emitted).map((entry) => [name, ...entry]));
    return [
      `${id}, seed ${seed}: ${plural(steps, 'step')} (${formatDuration(steps * stepSeconds)})${from}, hash ${this.world.hash()}`,
      population.length > 0
        ? formatTable(['Population', 'start', 'spawned', 'removed', 'end'], population)
        : 'No creatures.',
      time.length > 0 && formatTable(['States', 'share of time'], time),
      events.length > 0 && formatTable(['Events', 'emitted', 'times'], events),
    ]
      .filter(Boolean)
      .join('\n\n');
  }
}
