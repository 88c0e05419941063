import type { Data } from '#core';
import {
  isTargetOf,
  kindKey,
  type Declarations,
  type Override,
  type Profile,
  type WorldPlan,
  type WorldProbe,
} from '#toolkit';
import { profilesIn } from './cast.ts';
import { isWorkedOut, ladderOf, type ParamPlace, type Rung } from './ladder.ts';

/** A place, with what an edit there would do in one world. */
export interface EditPlace extends ParamPlace {
  /** Tells it from the parameter's other places. */
  key: string;
  /** Such as `lazy`, and the words after "for", such as `all lazy`. */
  name: string;
  whom: string;
  /** What the files give here, before anything that outranks it. */
  value: Data;
  /**
   * Where `$times` or `$plus` is written: the value that it works on, and whether that is the same for all whom an edit
   * reaches. Under a trait, each species may have its own.
   */
  adjusts?: { beneath: Data; isShared: boolean };
  /** The names of the species that have a creature, or could have one, which an edit reaches. */
  reaches: string[];
  /** The places that have the last word for some of those whom it is for. */
  outranked: { key: string; name: string }[];
  /** The targets of the overrides that hide an edit. */
  hiddenBy: string[];
  /** Targets for `setParam` that reach the very creatures that an edit does, if there are such. */
  targets?: string[];
}

const distinct = <T>(list: T[]): T[] => [...new Set(list)];

/** Works out whom edits reach in one world. */
export class Reach {
  readonly model: Declarations;
  readonly plan: WorldPlan;
  private readonly cast: readonly Profile[];
  private readonly overrides: readonly Override[];
  private readonly ladders = new Map<Profile, Map<string, Rung[]>>();

  /** `present` are the profiles of a running world, which may have more than its content tells of. */
  constructor(model: Declarations, plan: WorldPlan, present: Profile[] = [], overrides: readonly Override[] = []) {
    this.model = model;
    this.plan = plan;
    this.cast = distinct([plan.profile, ...profilesIn(model, plan), ...present]);
    this.overrides = overrides;
  }

  ladder(profile: Profile, name: string): Rung[] {
    const known = this.ladders.get(profile) ?? new Map<string, Rung[]>();
    if (!known.has(name)) this.ladders.set(profile, known.set(name, ladderOf(this.model, this.plan, profile, name)));
    return known.get(name)!;
  }

  /** The highest rung above `key` that hides it from a profile. */
  outranker(profile: Profile, name: string, key: string): Rung | undefined {
    return this.above(profile, name, key).findLast(({ effect }) => effect === 'replaces');
  }

  /** A setting is an error if any who would inherit it have no such parameter. */
  canWrite({ key, place, written }: Rung, name: string): boolean {
    if (!place || written.length > 0 || (place.kind !== 'species' && place.kind !== 'trait')) return !!place;
    const spawned = [...this.model.worlds.values()].flatMap(({ spawn }) => spawn);
    const profiles = [...this.cast, ...[...this.model.species.values(), ...spawned].map(({ profile }) => profile)];
    return profiles.every(({ kinds, params }) => !kinds.has(key) || params.has(name));
  }

  /** The place of a rung that can be written. */
  describe(own: Rung, name: string): EditPlace {
    const { key, name: placeName, place, value, beneath } = own;
    const meant = this.cast.filter((profile) => this.ladder(profile, name).some((rung) => rung.key === key));
    const reached = meant.filter((profile) => !this.outranker(profile, name, key));
    const outrankers = meant.flatMap((profile) => this.outranker(profile, name, key) ?? []);
    const hiding = this.overrides.filter(
      (override) => override.name === name && reached.some((profile) => isTargetOf(profile, override.target)),
    );
    const isShared = reached.every((profile) =>
      this.ladder(profile, name).every(
        (rung) => rung.key !== key || JSON.stringify(rung.beneath) === JSON.stringify(beneath),
      ),
    );
    const adjusts = beneath !== undefined && isWorkedOut(own) ? { beneath, isShared } : undefined;
    return {
      ...place!,
      key,
      name: placeName,
      whom: this.whom(place!, placeName),
      value,
      adjusts,
      reaches: distinct(reached.flatMap(({ species }) => species?.label ?? [])),
      outranked: [...new Map(outrankers.map((rung) => [rung.key, { key: rung.key, name: rung.name }])).values()],
      hiddenBy: hiding.map(({ target }) => target),
      targets: adjusts && !isShared ? undefined : this.targetsFor(reached, name, key),
    };
  }

  /** The place with a key, whoever has it. */
  find(key: string, name: string): EditPlace | undefined {
    const own = Array.from(this.model.species.values(), ({ profile }) => profile);
    for (const profile of [...this.cast, ...own]) {
      const rung = this.ladder(profile, name).find((each) => each.key === key);
      if (rung) return this.canWrite(rung, name) ? this.describe(rung, name) : undefined;
    }
    return undefined;
  }

  /** The place that holds the `params` of an override's target. */
  placeOf(target: string, name: string): EditPlace | undefined {
    if (target === 'world') return this.find(kindKey('world', this.plan.id), name);
    return this.find(this.model.species.has(target) ? kindKey('species', target) : target, name);
  }

  private above(profile: Profile, name: string, key: string): Rung[] {
    const ladder = this.ladder(profile, name);
    return ladder.slice(ladder.findIndex((rung) => rung.key === key) + 1);
  }

  private whom({ kind, id }: ParamPlace, name: string): string {
    if (kind === 'spawn') return name;
    if (kind === 'world' && id === this.plan.id) return 'this world';
    const isParent = [...this.model.species.values()].some(({ definition }) => definition.ancestors.includes(id));
    return kind === 'species' && !isParent ? name : `all ${name}`;
  }

  private targetsFor(reached: Profile[], name: string, key: string): string[] | undefined {
    if (reached.some((profile) => this.above(profile, name, key).some(({ effect }) => effect))) return undefined;
    const ofSpecies = distinct(reached.map(({ species }) => species?.id ?? 'world'));
    const isExact = (targets: string[]) =>
      this.cast.every(
        (profile) =>
          !profile.params.has(name) ||
          reached.includes(profile) === targets.some((target) => isTargetOf(profile, target)),
      );
    return [...(/^(behavior|trait)\//.test(key) ? [[key]] : []), ofSpecies].find(isExact);
  }
}

export function reachIn(probe: WorldProbe): Reach {
  const present = probe.all().map((creature) => probe.profileOf(creature));
  return new Reach(probe.model, probe.plan, present, probe.overrides);
}

/** A sentence that names what outranks a place, if anything does. */
export function sayOutranked({ outranked, reaches }: Pick<EditPlace, 'outranked' | 'reaches'>): string | undefined {
  if (outranked.length === 0) return undefined;
  const names = new Intl.ListFormat('en').format(outranked.map(({ name }) => name));
  const cause = `${names} ${outranked.length === 1 ? 'sets its' : 'set their'} own value`;
  return `An edit reaches ${reaches.length === 0 ? 'nobody' : 'only some'} in this world, as ${cause}.`;
}
