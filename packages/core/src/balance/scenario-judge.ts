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
    const subjects = this.subjects();
    const census = typeof this.expected.doc.value.exists === 'number' ? `It numbers ${subjects.length}.` : undefined;
    const decide = (met: boolean, creature?: number, note = census) =>
      void (this.verdict = { met, tick, creature, note });
    const idOf = (slot: number | undefined) => (slot ? this.sim.store.id[slot] : undefined);
    let holders: number[];
    try {
      holders = this.holders(subjects, events);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return decide(false, idOf(subjects[0]), error.message);
    }
    this.count += holders.length;
    if (times) {
      if (this.count > times[1] || tick >= by)
        decide(
          this.count >= times[0] && this.count <= times[1],
          holders[0] ?? idOf(subjects[0]),
          `It was emitted ${this.count} time${this.count === 1 ? '' : 's'}.`,
        );
    } else if (when === 'first') {
      if (tick >= by) decide(holders.length > 0, holders[0] || idOf(subjects[0]));
      else if (holders.length > 0) decide(false, holders[0] || undefined, 'That is too soon.');
    } else if (when !== 'always') {
      if (holders.length > 0 || tick >= by)
        decide(holders.length > 0 === (when === 'sometime'), holders[0] || idOf(subjects[0]));
    } else if (this.expected.doc.value.exists === undefined) {
      const holding = new Set(holders);
      const failing = subjects.find((slot) => !holding.has(this.sim.store.id[slot]!));
      if (subjects.length === 0) decide(false, undefined, 'There is no such creature.');
      else if (failing !== undefined || tick >= by) decide(failing === undefined, idOf(failing));
    } else if (holders.length === 0 || tick >= by) decide(holders.length > 0, idOf(subjects[0]));
  }

  private subjects(): number[] {
    const { who } = this.expected;
    const { population } = this.sim;
    if (!who) return [WORLD];
    return 'name' in who
      ? population.named(who.name)
      : population.all().filter((slot) => this.sim.breedOf(slot).profile.kinds.has(who.kind));
  }

  /** It may be gone by now, so this goes by what the event says where it can. */
  private isAbout({ name, species, creature }: WorldEvent): boolean {
    const { who } = this.expected;
    if (!who || 'name' in who) return !who || who.name === name;
    const slot = this.sim.population.find(creature);
    return (
      (slot < 0 ? this.sim.model.species.get(species)?.profile : this.sim.breedOf(slot).profile)?.kinds.has(who.kind) ??
      false
    );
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
          (event) => event.type === 'emit' && event.event === emits && this.isAbout(event) && this.hasData(event.data),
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
        this.isAbout(event) &&
        leaves.some((leaf) => states.some(({ path }) => leaf === path || leaf.startsWith(`${path}.`)))
      );
    });
    return [...ids(subjects.filter((slot) => matches(sim, slot, is))), ...passed.map(({ creature }) => creature)];
  }
}
