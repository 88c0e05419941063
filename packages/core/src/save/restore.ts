import { literalProblem } from '../model/literal.ts';
import type { Model } from '../model/model.ts';
import type { Profile } from '../model/species.ts';
import type { Value } from '../model/types.ts';
import { overrideFor } from '../runtime/overrides.ts';
import { Simulation, WORLD, type SimulationOptions } from '../runtime/simulation.ts';
import { addMember, setComputedValues } from '../runtime/spawn.ts';
import { FAULTED } from '../runtime/store.ts';
import { Changes } from './changes.ts';
import { currentId } from './former-ids.ts';
import { restoreStates } from './restore-states.ts';
import { restoreVars } from './restore-vars.ts';
import type { Change, SavedBody, SavedCreature, SaveFile } from './save.ts';

type Saved = Omit<SaveFile, 'checksum'>;

function profileOf({ model, plan }: Simulation, saved: SavedCreature, changes: Changes): Profile | undefined {
  const species = model.species.get(currentId(model, 'species', saved.species) ?? '');
  if (!species) {
    changes.addMissing(
      saved.species,
      'species-removed',
      `There is no longer a species "${saved.species}", so its creatures were left out.`,
      saved.id,
    );
    return undefined;
  }
  const traits = (saved.traits ?? []).flatMap((id) => {
    const trait = currentId(model, 'trait', id);
    if (!trait)
      changes.addMissing(id, 'trait-removed', `There is no longer a trait "${id}", so creatures lost it.`, saved.id);
    return trait ?? [];
  });
  // Going by the entry, and not by its values, lets an edit of it reach its creatures.
  const entry = plan.spawn[saved.entry ?? -1];
  const isSame =
    entry?.profile.species === species &&
    entry.profile.traits.join() === traits.join() &&
    Object.keys(saved.params ?? {}).every((name) => entry.profile.ownParams.includes(name)) &&
    (saved.name ?? entry.name) === entry.name;
  if (isSame) return entry.profile;
  const { params } = model.profile(species, traits, {});
  const own = Object.entries(saved.params ?? {}).filter(([name, value]) => {
    const fits = params.has(name) && !literalProblem(params.get(name)!, value);
    if (!fits)
      changes.add(
        'param-reset',
        `A value given to "${name}" of "${species.id}" at spawn no longer fits, and was dropped.`,
        saved.id,
      );
    return fits;
  });
  return model.profile(species, traits, Object.fromEntries(own));
}

/** Takes a slot and sets all that needs no other creature. */
function readmit(sim: Simulation, profile: Profile, saved: SavedCreature): number {
  const { store, population } = sim;
  const slot = population.allocate(sim.breedFor(profile), saved.id);
  [store.x[slot], store.y[slot]] = saved.at;
  store.changed[slot] = saved.changedAt;
  store.wake[slot] = 0;
  for (const [name, value] of Object.entries(saved.space ?? {})) {
    if (typeof value === 'number') store.extra(name).data[slot] = value;
    else store.extraList(name).set(slot, [...value]);
  }
  population.enlist(slot, saved.name);
  if (profile.member)
    for (const { id } of saved.members ?? [])
      population.join(population.allocate(sim.breedFor(profile.member), id), slot);
  return slot;
}

function restoreOverrides(sim: Simulation, { overrides }: Saved, changes: Changes): void {
  const kept = overrides.flatMap(({ target, name, value }) => {
    try {
      return [overrideFor(sim, currentId(sim.model, 'species', target) ?? target, name, value)];
    } catch {
      changes.addMissing(
        target,
        'override-removed',
        `The override of "${name}" for "${target}" no longer fits, and was dropped.`,
      );
      return [];
    }
  });
  sim.setOverrides(kept);
}

/** Builds a world from a save, on content that may have changed. With `wake`, creatures frozen by a fault try again. */
export function restore(
  model: Model,
  save: Saved,
  options: Omit<SimulationOptions, 'seed'>,
  wake = false,
): { sim: Simulation; changes: Change[] } {
  const plan = save.world.includes(':scenarios/')
    ? model.findWorld(save.world)
    : model.worlds.get(currentId(model, 'world', save.world) ?? '');
  if (!plan)
    throw new Error(
      `The world "${save.world}" is not in these packs. It was running with ${save.packs.map(({ id, version }) => `${id} ${version}`).join(', ')}.`,
    );
  if (plan.space.type !== save.space)
    throw new Error(
      `The space of "${plan.id}" changed from "${save.space}" to "${plan.space.type}", so it cannot go on: start it afresh.`,
    );
  const changes = new Changes(model, save);
  const sim = new Simulation(model, plan, { ...options, seed: save.seed });
  const { store, population } = sim;
  sim.tick = sim.clock = save.tick;
  population.nextId = save.nextId;
  population.nextMemberId = save.nextMemberId;
  restoreOverrides(sim, save, changes);

  const bodies = new Map<number, SavedBody & Partial<SavedCreature>>([[WORLD, save.own]]);
  for (const saved of save.creatures) {
    const profile = profileOf(sim, saved, changes);
    if (profile) bodies.set(readmit(sim, profile, saved), saved);
  }
  // What runs content's expressions waits until every creature is back.
  const finishes = Array.from(bodies, ([slot, saved]) => {
    store.chanceCount[slot] = saved.draws;
    const members = population.membersOf(slot);
    const kept = new Map<number, ReadonlyMap<string, Value>>(
      members.map((member, i) => [member, restoreVars(sim, member, saved.members![i]!.vars, changes)]),
    );
    kept.set(slot, restoreVars(sim, slot, saved.vars, changes));
    const enter = restoreStates(sim, slot, saved, save.step, changes);
    for (const letter of saved.waiting ?? []) sim.mail.send(slot, structuredClone(letter));
    if (saved.members && !sim.breedOf(slot).profile.member)
      changes.add('members-removed', `"${saved.species}" is no longer a herd, so its members were dropped.`, saved.id);
    return () => {
      if (saved.fault && !wake) {
        store.status[slot] = FAULTED;
        sim.faults.set(slot, structuredClone(saved.fault));
        return;
      }
      if (!store.has(slot)) return;
      try {
        sim.beginTurn();
        if (sim.breedOf(slot).profile.member && members.length === 0) addMember(sim, slot);
        for (const [each, values] of kept) setComputedValues(sim, each, slot, values);
        enter();
      } catch (error) {
        sim.fail(slot, error);
      }
    };
  });
  sim.space.load?.(save.ground, (message, slot) =>
    changes.add('space-changed', message, slot === undefined ? undefined : store.id[slot]),
  );
  for (const finish of finishes) finish();
  return { sim, changes: changes.list() };
}
