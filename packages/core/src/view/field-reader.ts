import type { Declared } from '../model/field.ts';
import type { Data, Value } from '../model/types.ts';
import type { Breed } from '../runtime/breed.ts';
import { Fault } from '../runtime/fault.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { readVar, toData } from '../runtime/values.ts';

/** Looks at a world without disturbing it: what would be a fault for the creature is only a missing value here. */
export function peek<T>(sim: Simulation, look: () => T): T | undefined {
  const { stepVisits } = sim.budget;
  sim.budget.stepVisits = 0;
  sim.beginTurn();
  try {
    return look();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  } finally {
    sim.budget.stepVisits = stepVisits;
  }
}

export interface FieldReader {
  readonly name: string;
  read(slot: number): Data | undefined;
  /** Where the value stands in its range, from 0 to 1. */
  share(slot: number): number;
}

export function shareOf(value: Data | undefined, { min, max }: Pick<Declared, 'min' | 'max'>): number {
  const low = Number.isFinite(min) ? min : 0;
  const share = (Number(value) - low) / ((Number.isFinite(max) ? max : 1) - low);
  return share > 0 ? Math.min(1, share) : 0;
}

/** Reads a parameter, a variable or a formula without arguments, as a look names it. */
export function fieldReader(sim: Simulation, breed: Breed, name: string | undefined): FieldReader | undefined {
  if (name === undefined) return undefined;
  const { params, vars } = breed.profile;
  const field = params.get(name) ?? vars.get(name) ?? breed.behavior.callables.get(name);
  if (!field || field.is === 'routine' || ('args' in field && field.args.length > 0)) return undefined;
  const valueAt = (slot: number): Value => {
    if (field.is === 'param') return breed.params[field.cell.index];
    return field.is === 'var' ? readVar(sim, slot, field) : sim.engine.call(field, slot, []);
  };
  const read = (slot: number) => peek(sim, () => toData(sim, field.type, valueAt(slot)));
  const range = 'min' in field ? field : { min: 0, max: 1 };
  return { name, read, share: (slot) => shareOf(read(slot), range) };
}
