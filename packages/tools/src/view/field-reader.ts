import type { Data } from '#core';
import type { Declared, Handle, Profile, WorldProbe } from '#toolkit';

export interface FieldReader {
  readonly name: string;
  read(creature: Handle): Data | undefined;
  /** Where the value stands in its range, from 0 to 1. */
  share(creature: Handle): number;
}

export function shareOf(value: Data | undefined, { min, max }: Pick<Declared, 'min' | 'max'>): number {
  const low = Number.isFinite(min) ? min : 0;
  const share = (Number(value) - low) / ((Number.isFinite(max) ? max : 1) - low);
  return share > 0 ? Math.min(1, share) : 0;
}

/** Reads a parameter, a variable or a formula without arguments, as a look names it. */
export function fieldReader(probe: WorldProbe, profile: Profile, name: string | undefined): FieldReader | undefined {
  if (name === undefined) return undefined;
  const field = profile.params.get(name) ?? profile.vars.get(name) ?? profile.behavior.callables.get(name);
  if (!field || field.is === 'routine' || ('args' in field && field.args.length > 0)) return undefined;
  const read = (creature: Handle) => probe.read(creature, field);
  const range = 'min' in field ? field : { min: 0, max: 1 };
  return { name, read, share: (creature) => shareOf(read(creature), range) };
}
