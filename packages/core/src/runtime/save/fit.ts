import type { Data } from '../../base/data.ts';
import { toSteps, toTime, type Duration } from '../../base/duration.ts';
import type { Parameter } from '../../language/model/field.ts';
import type { Profile, Species } from '../../language/model/species.ts';
import { NOBODY, type Declared, type Type, type Value } from '../../language/model/types.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import { RELOAD } from '../state/corrections.ts';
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

/** The size of the map that a value was saved on. */
export interface MapSize {
  readonly width: number;
  readonly height: number;
}

/** A tile that was off the old map too is no sign of an edit: a field may hold any pair of whole numbers. */
function hasLeftMap({ space }: Simulation, [x, y]: [number, number], { width, height }: MapSize): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && space.tileAt!(x, y) < 0;
}

/** Release 0.1.0 read a saved text as the species or the creature of that name, once its field had such a type. */
function isName({ model, population }: Simulation, { is }: Type, saved: Data): boolean {
  if (typeof saved !== 'string') return false;
  if (is === 'creature') return population.named(saved).length > 0;
  return is === 'species' && !model.species.has(saved) && [...model.species.keys()].some((id) => bareId(id) === saved);
}

/**
 * The one judge of whether a saved value fits a field, be that a variable, parameter, tile value or field of an event.
 * Gives nothing if it does not. A reference to a creature that has left fits, as nobody, so all creatures must be back
 * before a reference is judged.
 */
export function fit(sim: Simulation, field: Declared, saved: Data, oldMap?: MapSize): Fitted | undefined {
  const { type, min, max } = field;
  if (type.is === 'number' && Number.isFinite(saved)) {
    const value = Math.max(min, Math.min(max, saved as number));
    return { data: value, value, clamped: value !== saved };
  }
  if (sim.types.problem(field, saved)) return undefined;
  if (isName(sim, type, saved)) sim.trace.corrections.add(RELOAD);
  if (type.is === 'tile' && oldMap && hasLeftMap(sim, saved as [number, number], oldMap)) {
    sim.trace.corrections.add(RELOAD);
    return undefined;
  }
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

/** A parameter is a setting, so one outside its range is dropped where a variable would be clamped. */
export function fitParam(
  sim: Simulation,
  param: Parameter | undefined,
  saved: Data,
  oldMap?: MapSize,
): Data | undefined {
  const fitted = param && fit(sim, param, saved, oldMap);
  return fitted?.clamped === false ? fitted.data : undefined;
}

/** Nothing if the checker finds that these do not go together. */
export function blend(
  { model }: Simulation,
  species: Species,
  traits: readonly string[],
  params: Readonly<Record<string, Data>> = {},
): Profile | undefined {
  try {
    return model.profile(species, traits, params);
  } catch {
    return undefined;
  }
}

/** What may be left of a timer: it counts down past its `min`, and its `max` is rounded up to whole steps. */
export const timeLeft = <T extends Declared>(timer: T, step: Duration): T => ({
  ...timer,
  min: 0,
  max: toTime(toSteps(timer.max, step), step),
});
