import type { WorldEvents } from '#core';
import { locate, probeOf, type Transition } from '#toolkit';
import { holdsAny, transitionOutOf } from '../debug/chart-queries.ts';
import { sayUndone } from '../debug/why-not.ts';
import { turnOf } from './scenario-cause.ts';
import type { Rerun, Window } from './scenario-rerun.ts';
import type { Reasons } from './scenario-result.ts';

interface Departure {
  creature: number;
  tick: number;
  by: Transition;
  /** It had entered the state in the same step. */
  isUndone: boolean;
}

/** Goes by events, since a visit within one step leaves no mark on the world. */
function findLast(rerun: Rerun, state: string, creatures: readonly number[], to: number): Departure | undefined {
  const watched = new Set(creatures);
  const events: WorldEvents['transition'][] = [];
  const enteredAt = new Map<number, number>();
  const world = rerun((event) => {
    if (!watched.has(event.creature)) return;
    if (event.type === 'spawn') enteredAt.set(event.creature, event.tick);
    if (event.type === 'transition') events.push(event);
  });
  const { model } = probeOf(world);
  let last: Departure | undefined;
  for (;;) {
    for (const event of events.splice(0)) {
      const { creature, tick } = event;
      const { named, transitions } = model.species.get(event.species)!.behavior.chart;
      const [before, after] = [event.from, event.to].map((leaves) =>
        named.get(state)?.find((each) => holdsAny(each, leaves)),
      );
      if (after && !before) enteredAt.set(creature, tick);
      if (after || !before) continue;
      const taken = event.transitions.map((index) => transitions[index]!);
      last = { creature, tick, by: transitionOutOf(before, taken), isUndone: enteredAt.get(creature) === tick };
    }
    if (world.tick >= to) return last;
    world.step();
  }
}

/** Tells of the last turn in which one of some creatures left a state. Nothing, if none did within the steps. */
export function lastDeparture(
  rerun: Rerun,
  state: string,
  creatures: readonly number[],
  [from, to]: Window,
): Reasons | undefined {
  const last = findLast(rerun, state, creatures, to);
  if (!last || last.tick < from) return undefined;
  const { creature, tick, by, isUndone } = last;
  const undone = isUndone ? [{ text: sayUndone(state, by), at: locate(by.doc.span) }] : [];
  return { creature, why: [...turnOf(rerun, creature, tick), ...undone] };
}
