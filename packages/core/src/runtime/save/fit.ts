import type { Data } from '../../base/data.ts';
import { toSteps, toTime, type Duration } from '../../base/duration.ts';
import { NOBODY, type Declared, type Value } from '../../language/model/types.ts';
import type { Simulation } from '../state/simulation.ts';
import { currentId } from './former-ids.ts';

/** A saved value as a field holds it today. */
export interface Fitted {
  /** As it would be saved now: a species goes by its current id. */
  readonly data: Data;
  readonly value: Value;
  /** Whether a number had to be brought into the range. */
  readonly clamped: boolean;
}

/**
 * The one judge of whether a saved value fits a field, be that a variable, parameter, tile value or field of an event.
 * Gives nothing if it does not. A reference to a creature that has left fits, as nobody, so all creatures must be back
 * before a reference is judged.
 */
export function fit(sim: Simulation, field: Declared, saved: Data): Fitted | undefined {
  const { type, min, max } = field;
  if (type.is === 'number' && Number.isFinite(saved)) {
    const value = Math.max(min, Math.min(max, saved as number));
    return { data: value, value, clamped: value !== saved };
  }
  if (sim.types.problem(field, saved)) return undefined;
  if (type.is === 'species' && saved !== '') {
    const species = sim.model.species.get(currentId(sim.model, 'species', saved as string) ?? '');
    if (!species || (type.of && !species.profile.kinds.has(type.of.key))) return undefined;
    return { data: species.id, value: species.id, clamped: false };
  }
  if (type.is === 'creature' && saved !== null) {
    const { population } = sim;
    const isMember = type.of?.herd !== undefined;
    if (typeof saved !== 'number' || saved < 1 || saved >= (isMember ? population.nextMemberId : population.nextId))
      return undefined;
    const slot = isMember ? population.findMember(saved) : population.find(saved);
    return slot === NOBODY || sim.archetypeOf(slot).is(type.of)
      ? { data: saved, value: slot, clamped: false }
      : undefined;
  }
  return { data: saved, value: sim.types.fromJson(type, saved), clamped: false };
}

/** What may be left of a timer: it counts down past its `min`, and its `max` is rounded up to whole steps. */
export const timeLeft = <T extends Declared>(timer: T, step: Duration): T => ({
  ...timer,
  min: 0,
  max: toTime(toSteps(timer.max, step), step),
});
