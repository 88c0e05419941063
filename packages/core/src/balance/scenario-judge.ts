import type { Data } from '../model/types.ts';
import type { WorldEvent } from '../runtime/events.ts';
import { Fault } from '../runtime/fault.ts';
import { matches } from '../runtime/operations.ts';
import { WORLD, type Simulation } from '../runtime/simulation.ts';
import type { Expected } from './scenario-expectation.ts';

export interface Verdict {
  readonly met: boolean;
  readonly tick: number;
  /** The creature that decided it, or the first that it was about. */
  readonly creature?: number;
  readonly note?: string;
  /** What it rests on: a thing that happened, a thing that never did, or neither, as when `always` held throughout. */
  readonly rests?: 'happened' | 'missing';
}

/** The slots of those that an expectation is about. */
export function subjectsOf({ who }: Expected, sim: Simulation): number[] {
  if (!who) return [WORLD];
  return 'name' in who
    ? sim.population.named(who.name)
    : sim.population.all().filter((slot) => sim.breedOf(slot).profile.kinds.has(who.kind));
}

/** The creature may be gone by now, so this goes by what the event says where it can. */
export function isAbout({ who }: Expected, sim: Simulation, { name, species, creature }: WorldEvent): boolean {
  if (!who || 'name' in who) return !who || who.name === name;
  const slot = sim.population.find(creature);
  return (slot < 0 ? sim.model.species.get(species)?.profile : sim.breedOf(slot).profile)?.kinds.has(who.kind) ?? false;
}

/** Follows one expectation through one run. */
export class Judge {
  verdict: Verdict | undefined;
  private readonly expected: Expected;
  private readonly sim: Simulation;
  /** By id, since an event may speak of a creature that is gone by the end of the step. */
  private readonly names = new Map<unknown, string>();
  private count = 0;

  constructor(expected: Expected, sim: Simulation) {
    this.expected = expected;
    this.sim = sim;
  }

  /** Call it at the start and after each step, with that step's events. */
  look(events: readonly WorldEvent[]): void {
    const { tick } = this.sim;
    const { from, by, when, times, data } = this.expected;
    for (const { creature, name } of data.length > 0 ? events : []) if (name) this.names.set(creature, name);
    if (this.verdict || tick < from) return;
    const subjects = subjectsOf(this.expected, this.sim);
    const census = typeof this.expected.doc.value.exists === 'number' ? `It numbers ${subjects.length}.` : undefined;
    const decide = (met: boolean, rests: Verdict['rests'], creature?: number, note = census) =>
      void (this.verdict = { met, rests, tick, creature, note });
    const idOf = (slot: number | undefined) => (slot ? this.sim.store.id[slot] : undefined);
    let holders: number[];
    try {
      holders = this.holders(subjects, events);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return decide(false, undefined, idOf(subjects[0]), error.message);
    }
    this.count += holders.length;
    const rests = holders.length > 0 ? 'happened' : 'missing';
    if (times) {
      if (this.count > times[1] || tick >= by)
        decide(
          this.count >= times[0] && this.count <= times[1],
          this.count > times[1] ? 'happened' : this.count < times[0] ? 'missing' : undefined,
          holders[0] ?? idOf(subjects[0]),
          `It was emitted ${this.count} time${this.count === 1 ? '' : 's'}.`,
        );
    } else if (when === 'first') {
      if (tick >= by) decide(holders.length > 0, rests, holders[0] || idOf(subjects[0]));
      else if (holders.length > 0) decide(false, rests, holders[0] || undefined, 'That is too soon.');
    } else if (when !== 'always') {
      if (holders.length > 0 || tick >= by)
        decide(holders.length > 0 === (when === 'sometime'), rests, holders[0] || idOf(subjects[0]));
    } else if (this.expected.doc.value.exists === undefined) {
      const holding = new Set(holders);
      const failing = subjects.find((slot) => !holding.has(this.sim.store.id[slot]!));
      if (subjects.length === 0) decide(false, 'happened', undefined, 'There is no such creature.');
      else if (failing !== undefined) decide(false, 'happened', idOf(failing));
      else if (tick >= by) decide(true, undefined);
    } else if (holders.length === 0) decide(false, 'happened', idOf(subjects[0]));
    else if (tick >= by) decide(true, undefined, idOf(subjects[0]));
  }

  private hasData(data: Record<string, Data>): boolean {
    return this.expected.data.every(({ field, value, isName }) =>
      isName ? this.names.get(data[field]) === value : JSON.stringify(data[field]) === JSON.stringify(value),
    );
  }

  /** Ids of those of whom the condition is true; for `emits`, once for each time. */
  private holders(subjects: readonly number[], events: readonly WorldEvent[]): number[] {
    const { sim } = this;
    const { is, emits, exists } = this.expected.doc.value;
    const ids = (slots: readonly number[]) => slots.map((slot) => sim.store.id[slot]!);
    if (emits !== undefined)
      return events
        .filter(
          (event) =>
            event.type === 'emit' &&
            event.event === emits &&
            isAbout(this.expected, sim, event) &&
            this.hasData(event.data),
        )
        .map(({ creature }) => creature);
    if (exists !== undefined) {
      const found = typeof exists === 'number' ? subjects.length : subjects.length > 0;
      return found === exists ? ids([subjects[0] ?? WORLD]) : [];
    }
    if (is === undefined) {
      sim.budget.beginStep();
      return ids(
        subjects.filter((slot) => {
          const code = this.expected.codes.get(sim.breedOf(slot).behavior);
          sim.beginTurn();
          return code && sim.engine.evaluate(code, slot);
        }),
      );
    }
    const passed = events.filter((event) => {
      const leaves = event.type === 'transition' ? event.to : event.type === 'spawn' ? event.states : [];
      const states = sim.model.species.get(event.species)?.behavior.chart.named.get(is) ?? [];
      return (
        isAbout(this.expected, sim, event) &&
        leaves.some((leaf) => states.some(({ path }) => leaf === path || leaf.startsWith(`${path}.`)))
      );
    });
    return [...ids(subjects.filter((slot) => matches(sim, slot, is))), ...passed.map(({ creature }) => creature)];
  }
}
