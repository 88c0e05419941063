import type { Data } from '../../base/data.ts';
import type { Profile, Species } from '../../language/model/species.ts';
import { RELOAD } from '../state/corrections.ts';
import type { Simulation } from '../state/simulation.ts';
import { ownParams } from './capture.ts';
import type { Changes } from './changes.ts';
import { digest } from '../../base/digest.ts';
import { blend, fitParam } from './fit.ts';
import { currentId } from './former-ids.ts';
import type { SavedCreature } from './save.ts';

// What is constant about creatures: their species, traits and parameters.

/** The profile of a creature that no spawn entry stands for, with those of its traits and parameters that still suit. */
function ownProfile(sim: Simulation, species: Species, traits: string[], saved: SavedCreature, changes: Changes) {
  let plain = blend(sim, species, traits) ?? blend(sim, species, traits, saved.params);
  if (!plain) {
    plain = species.profile;
    for (const trait of traits) {
      const next = blend(sim, species, [...plain.traits, trait]);
      const message = `The trait "${trait}" no longer suits "${species.id}", so creatures lost it.`;
      if (next) plain = next;
      else changes.add('trait-removed', message, saved.id);
    }
  }
  const own: Record<string, Data> = {};
  for (const [name, value] of Object.entries(saved.params ?? {})) {
    const data = fitParam(sim, plain.params.get(name), value, changes.oldMap);
    const message = `A value given to "${name}" of "${species.id}" at spawn no longer fits, and was dropped.`;
    if (data !== undefined) own[name] = data;
    else changes.add('param-reset', message, saved.id);
  }
  return sim.archetypeTable.profileFor(species, plain.traits, own);
}

interface Lineage {
  readonly saved: SavedCreature;
  readonly species: Species;
  readonly traits: string[];
}

function lineageOf({ model }: Simulation, saved: SavedCreature, changes: Changes): Lineage | undefined {
  const species = model.species.get(currentId(model, 'species', saved.species) ?? '');
  if (!species) {
    const message = `There is no longer a species "${saved.species}", so its creatures were left out.`;
    changes.addMissing(saved.species, 'species-removed', message, saved.id);
    changes.leftOut.creatures.add(saved.id);
    return undefined;
  }
  const traits = (saved.traits ?? []).flatMap((id) => {
    const trait = currentId(model, 'trait', id);
    if (!trait)
      changes.addMissing(id, 'trait-removed', `There is no longer a trait "${id}", so creatures lost it.`, saved.id);
    return trait ?? [];
  });
  return { saved, species, traits: [...new Set(traits)].filter((trait) => !species.traits.includes(trait)) };
}

/**
 * The profile of each creature that is still there. One from a spawn entry goes by the entry, and not by its values, so
 * that an edit of the entry reaches it. The save knows the entry by its place in the list; if the values are now those
 * of an entry that nobody else has, the entry has moved there.
 */
export function restoreProfiles(
  sim: Simulation,
  creatures: readonly SavedCreature[],
  changes: Changes,
): Map<SavedCreature, Profile> {
  const { spawn } = sim.plan;
  const lineages = creatures.flatMap((saved) => lineageOf(sim, saved, changes) ?? []);
  const mayBe = (place: number, { saved, species, traits }: Lineage): boolean => {
    const entry = spawn[place];
    return (
      entry?.profile.species === species &&
      entry.profile.traits.join() === traits.join() &&
      Object.keys(saved.params ?? {}).every((name) => entry.profile.ownParams.includes(name)) &&
      (saved.name ?? entry.name) === entry.name
    );
  };
  const isUnchanged = (place: number, lineage: Lineage): boolean =>
    mayBe(place, lineage) && digest(ownParams(spawn[place]!.profile)) === digest(lineage.saved.params);
  const settled = new Set(lineages.filter((each) => isUnchanged(each.saved.entry ?? -1, each)));
  const taken = new Set(Array.from(settled, ({ saved }) => saved.entry));
  const placeOf = (lineage: Lineage): number => {
    const { entry, params } = lineage.saved;
    if (entry === undefined || settled.has(lineage)) return entry ?? -1;
    const moved = params ? spawn.findIndex((_, place) => !taken.has(place) && isUnchanged(place, lineage)) : -1;
    if (moved >= 0) sim.trace.corrections.add(RELOAD);
    return moved < 0 && mayBe(entry, lineage) ? entry : moved;
  };
  return new Map(
    lineages.map((lineage) => {
      const { saved, species, traits } = lineage;
      return [saved, spawn[placeOf(lineage)]?.profile ?? ownProfile(sim, species, traits, saved, changes)];
    }),
  );
}
