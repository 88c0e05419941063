import type { World } from '@ethogram/core';
import { formatDuration, formatTable, plural } from '../shared/terminal.ts';

interface Tally {
  start: number;
  spawned: number;
  removed: number;
  /** Steps lived, over all its creatures. */
  steps: number;
  stepsIn: Map<string, number>;
  emitted: Map<string, number>;
}

/** One creature's time in one set of states. */
interface Stay {
  tally: Tally;
  states: readonly string[];
  since: number;
}

const add = (counts: Map<string, number>, key: string, amount: number) =>
  counts.set(key, (counts.get(key) ?? 0) + amount);
const largestFirst = (counts: Map<string, number>) => [...counts].sort((a, b) => b[1] - a[1]);
const bare = (id: string) => id.slice(id.indexOf(':') + 1);

function percent(share: number): string {
  if (share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** Population, time in each state and emitted events by species. It works from events, so a quiet step costs nothing. */
export class Summary {
  private readonly world: World;
  private readonly firstTick: number;
  private readonly tallies = new Map<string, Tally>();
  private readonly stays = new Map<number, Stay>();

  constructor(world: World) {
    this.world = world;
    this.firstTick = world.tick;
    const arrive = (id: number, species: string, states: readonly string[], since: number): Tally => {
      const tally = this.tallyOf(species);
      this.stays.set(id, { tally, states, since });
      return tally;
    };
    world.forEach(({ id, species, states }) => arrive(id, species, states, world.tick).start++);
    world.on('spawn', ({ creature, species, states, tick }) => arrive(creature, species, states, tick).spawned++);
    world.on('transition', ({ creature, tick, to }) => this.change(creature, tick, to));
    world.on('emit', ({ species, event }) => add(this.tallyOf(species).emitted, event, 1));
    world.on('remove', ({ creature, species, tick }) => {
      this.change(creature, tick, []);
      this.stays.delete(creature);
      this.tallyOf(species).removed++;
    });
  }

  format(): string {
    const { id, seed, tick, stepSeconds } = this.world;
    for (const [creature, { states }] of this.stays) this.change(creature, tick, states);
    const steps = tick - this.firstTick;
    const from = this.firstTick > 0 ? ` from step ${this.firstTick}` : '';
    const ids = [...this.tallies.keys()];
    const ambiguous = new Set(ids.map(bare)).size < ids.length;
    const tallies = [...this.tallies].map(([species, tally]) => ({
      name: ambiguous ? species : bare(species),
      ...tally,
    }));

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

  private change(creature: number, tick: number, states: readonly string[]): void {
    const stay = this.stays.get(creature);
    if (!stay) return;
    const spent = tick - stay.since;
    stay.tally.steps += spent;
    if (spent > 0) for (const state of stay.states) if (state) add(stay.tally.stepsIn, state, spent);
    stay.states = states;
    stay.since = tick;
  }

  private tallyOf(species: string): Tally {
    let tally = this.tallies.get(species);
    if (!tally) {
      tally = { start: 0, spawned: 0, removed: 0, steps: 0, stepsIn: new Map(), emitted: new Map() };
      this.tallies.set(species, tally);
    }
    return tally;
  }
}
