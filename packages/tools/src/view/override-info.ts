import type { Data, World } from '#core';
import { bareId, isTargetOf, probeOf, type Declarations, type Override } from '#toolkit';
import { reachIn, type EditPlace } from './reach.ts';

/** A parameter that was set while the world runs. */
export interface OverrideInfo {
  target: string;
  /** The words after "for", such as `Wolf` or `all lazy`. */
  label: string;
  name: string;
  value: Data;
  /** Where the files could hold it: the target's own place, then those that outrank that. */
  places: EditPlace[];
}

export function overrideLabel({ species }: Declarations, target: string): string {
  return target === 'world' ? 'this world' : (species.get(target)?.label ?? `all ${bareId(target)}`);
}

/** It is a new list after each change, and cheap enough to ask for on every step. */
export const overridesIn = (world: World): readonly Override[] => probeOf(world).overrides;

export function overrideInfo(world: World): OverrideInfo[] {
  const probe = probeOf(world);
  if (probe.overrides.length === 0) return [];
  const reach = reachIn(probe);
  return probe.overrides.map(({ target, name, value }) => {
    const own = reach.placeOf(target, name);
    const places = own ? [own, ...own.outranked.flatMap(({ key }) => reach.find(key, name) ?? [])] : [];
    return { target, label: overrideLabel(probe.model, target), name, value, places };
  });
}

/** For each parameter of a creature that an override decides, the target of that override. */
export function overridesOf(world: World, creature: number): Record<string, string> {
  const probe = probeOf(world);
  const profile = probe.profileOf(probe.find(creature)!);
  const own = probe.overrides.filter(({ target, name }) => profile.params.has(name) && isTargetOf(profile, target));
  return Object.fromEntries(own.map(({ name, target }) => [name, target]));
}

/** The targets of the overrides that hide an edit at the place with a key. */
export function overridesHiding(world: World, key: string, name: string): string[] {
  const probe = probeOf(world);
  const isOverridden = probe.overrides.some((override) => override.name === name);
  return (isOverridden && reachIn(probe).find(key, name)?.hiddenBy) || [];
}
