import type { Span } from '../diagnostics/span.ts';
import type { State } from '../model/chart.ts';
import type { Initial } from '../model/field.ts';
import type { Profile } from '../model/species.ts';
import { NOBODY, type Data, type Value } from '../model/types.ts';
import type { SpawnPlan } from '../model/world.ts';
import type { Placement } from '../space/space.ts';
import { Fault, overLimit } from './fault.ts';
import { WORLD, type Simulation } from './simulation.ts';
import { fromData, writeOwn } from './values.ts';

type Given = ReadonlyMap<string, Value>;

export interface SpawnRequest extends Placement {
  name?: string;
  state?: State;
  /** Starting values, in place of the profile's. */
  vars?: Given;
  /** Or the slot of a member to take over. */
  members?: SpawnPlan['members'] | number;
}

export function countOf(sim: Simulation, count: Initial, slot: number): number {
  const value = ('code' in count ? sim.engine.evaluate(count.code, slot) : count.data) as number;
  const span = 'code' in count ? count.code.span : undefined;
  if (!(value >= 0)) throw new Fault('bad-count', `A count came out as ${value}.`, span);
  if (sim.population.count + value > sim.limits.creatures)
    throw overLimit('creatures', sim.limits.creatures, 'creatures in one world');
  return Math.floor(value);
}

/** Plain values come first, so that every expression can read them. */
export function setPlainValues(sim: Simulation, slot: number, given?: Given): void {
  for (const { variable, initial } of sim.breedOf(slot).starts) {
    const value = given?.get(variable.name);
    if (value !== undefined) writeOwn(sim, slot, variable, value);
    else if ('data' in initial) {
      const isNamed = variable.type.is === 'creature' && initial.data !== null;
      writeOwn(sim, slot, variable, isNamed ? fromData(sim, variable, initial.data) : variable.initial);
    }
  }
}

export function setComputedValues(sim: Simulation, slot: number, runAs: number, given?: Given): void {
  for (const { variable, initial } of sim.breedOf(slot).starts) {
    if (!('code' in initial) || given?.has(variable.name)) continue;
    try {
      writeOwn(sim, slot, variable, sim.engine.evaluate(initial.code, runAs));
    } catch (error) {
      if (error instanceof Fault) error.span ??= initial.code.span;
      throw error;
    }
  }
}

export function addMember(sim: Simulation, herd: number, vars?: Readonly<Record<string, Data>>): number {
  const profile = sim.breedOf(herd).profile.member;
  if (!profile) throw new Fault('no-members', 'Only a behavior that declares "members" can have any.');
  const given =
    vars && new Map(Object.entries(vars).map(([name, data]) => [name, fromData(sim, profile.vars.get(name)!, data)]));
  const member = sim.population.allocate(sim.breedFor(profile), sim.population.nextMemberId++);
  setPlainValues(sim, member, given);
  sim.population.join(member, herd);
  setComputedValues(sim, member, herd, given);
  return member;
}

function addMembers(sim: Simulation, herd: number, members: NonNullable<SpawnRequest['members']>): void {
  if (typeof members === 'number') {
    if (sim.breedOf(members).profile !== sim.breedOf(herd).profile.member) {
      throw new Fault('wrong-type', 'A member can only move to a herd of the same behavior.');
    }
    sim.population.join(members, herd);
  } else if ('length' in members) for (const vars of members) addMember(sim, herd, vars);
  else {
    const count = Math.max(1, countOf(sim, members, herd));
    sim.budget.visit(count);
    for (let i = 0; i < count; i++) addMember(sim, herd);
  }
}

/**
 * Makes a creature and enters its first states. Returns its slot, or the reason why there was no room. A fault in its
 * own expressions is its own; one thrown from here is the caller's.
 */
export function spawn(sim: Simulation, profile: Profile, request: SpawnRequest): number | string {
  const { population, store, trace, budget } = sim;
  const slot = population.allocate(sim.breedFor(profile), population.nextId);
  let admitted = false;
  try {
    setPlainValues(sim, slot, request.vars);
    const refusal = sim.space.admit(slot, request);
    if (refusal !== undefined) return refusal;
    admitted = true;
  } finally {
    if (!admitted) store.release(slot);
  }
  population.nextId++;
  population.enlist(slot, request.name);
  if (trace.wanted.spawn) {
    const birth = { ...trace.about('spawn', slot), states: [] };
    trace.events.push(birth);
    trace.births.set(slot, birth);
  }
  const { clock } = sim;
  const { transitions } = budget;
  sim.clock = sim.tick;
  budget.transitions = 0;
  try {
    if (profile.behavior.members) addMembers(sim, slot, request.members ?? profile.behavior.members.count);
    setComputedValues(sim, slot, slot, request.vars);
    sim.engine.start(slot, request.state);
  } catch (error) {
    sim.fail(slot, error);
  }
  if (trace.births.size > 0) trace.births.delete(slot);
  sim.clock = clock;
  budget.transitions = transitions;
  return slot;
}

/** One creature of a spawn entry. */
export function spawnFromPlan(sim: Simulation, { profile, name, state, members, doc }: SpawnPlan): number | string {
  const { at, territory } = doc.value;
  sim.beginTurn();
  return spawn(sim, profile, { name, state, members, territory, at: at && { x: at[0]!, y: at[1]! } });
}

let depth = 0;

/** The word `spawn`. Gives nobody, and a warning, where there is no room. */
export function spawnFromAction(
  sim: Simulation,
  self: number,
  profile: Profile,
  request: SpawnRequest,
  span: Span,
): number {
  sim.budget.spawn();
  if (depth >= sim.limits.depth) throw overLimit('depth', sim.limits.depth, 'spawns inside one another');
  if (!request.at && request.territory === undefined && self !== WORLD)
    request.at = sim.vec(sim.store.x[self]!, sim.store.y[self]!);
  depth++;
  try {
    const slot = spawn(sim, profile, request);
    if (typeof slot === 'number') return slot;
    sim.trace.warn(self, 'no-room', `A "${profile.species!.label}" was not spawned: ${slot}`, span);
    return NOBODY;
  } finally {
    depth--;
  }
}

export function stateNamed(profile: Profile, name: string): State {
  const state = profile.behavior.chart.named.get(name)?.[0];
  if (!state) throw new Fault('unknown-state', `"${profile.behavior.id}" has no state "${name}".`);
  return state;
}

/** What the first argument of `spawn` stands for: a species' id, or a creature to take after. */
export function profileToSpawn(sim: Simulation, species: string | number): Profile {
  const profile = typeof species === 'string' ? sim.model.species.get(species)?.profile : sim.breedOf(species).profile;
  if (!profile?.species)
    throw new Fault(
      'unknown-species',
      typeof species === 'string' ? `There is no species "${species}".` : 'Only a creature can be copied.',
    );
  return profile;
}
