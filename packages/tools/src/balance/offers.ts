import type { Content } from '#core';
import {
  bareId,
  isName,
  isTargetOf,
  declarationsOf,
  kindKey,
  type Declarations,
  type Parameter,
  type Profile,
  type WorldPlan,
} from '#toolkit';
import { profilesIn } from '../view/cast.ts';
import { fieldInfo, type FieldInfo } from '../view/field-info.ts';
import { Reach, type EditPlace } from '../view/reach.ts';
import { shortName, targetName } from './short-name.ts';
import { emittingStates } from './emitters.ts';

const quoted = (name: string) => (name.split('.').every(isName) ? name : `'${name.replace(/['\\]/g, '\\$&')}'`);
const distinct = <T>(list: T[]): T[] => [...new Set(list)];

/** A measure tries a behavior before a species of the same id, so such a species is named in full. */
function speciesName(model: Declarations, { species }: Profile): string {
  const name = shortName(model, species!.id);
  const isShadowed = [...model.behaviors.keys()].some((id) => id === name || bareId(id) === name);
  const others = [...model.species.values()].filter((other) => other !== species);
  const isShared = isShadowed && others.some(({ profile }) => profile.kinds.has(model.findKind(name).key));
  const isOwn = !isShadowed || species!.profile.kinds.has(model.findKind(name).key);
  return quoted(isShared || !isOwn ? `species/${name}` : name);
}

const sharesOf = (kind: string, { behavior }: Profile) =>
  behavior.chart.root.children
    .flatMap((state) => (behavior.chart.root.type === 'parallel' ? state.children : [state]))
    .flatMap((state) => (state.children.length > 0 ? state.children : [state]))
    .filter(({ type }) => type !== 'history')
    .map(({ path }) => `share(${kind}, ${quoted(path)})`);

/** Survivors of each species that a world starts with, each event, and the states of those whose parameters move. */
export function defaultMeasures(
  model: Declarations,
  plan: WorldPlan,
  moved: { key: string; target: string }[],
): string[] {
  const profiles = profilesIn(model, plan);
  const starters = plan.spawn.length > 0 ? plan.spawn.map(({ profile }) => profile) : profiles;
  const events = [plan.profile, ...profiles].flatMap(({ behavior }) => [...emittingStates(behavior).keys()]);
  const shares = moved.flatMap(({ key, target }) =>
    profiles
      .filter((profile) => isTargetOf(profile, key))
      .flatMap((profile) =>
        sharesOf(key === profile.species!.id ? speciesName(model, profile) : quoted(target), profile),
      ),
  );
  return distinct([
    ...starters.map((profile) => `survivors(${speciesName(model, profile)})`),
    ...events.sort().map((event) => `emitted(${quoted(event)})`),
    ...shares,
  ]);
}

/** A parameter that can be moved. `label` is `target.name`. */
interface Offer extends FieldInfo {
  label: string;
  target: string;
  place: EditPlace;
}

function paramOffers(model: Declarations, plan: WorldPlan, profiles: Profile[]): Offer[] {
  const reach = new Reach(model, plan);
  const shared = distinct(profiles.map(({ behavior }) => behavior)).filter(
    (behavior) =>
      profiles.filter((profile) => profile.behavior === behavior).length > 1 &&
      ![...model.species.keys()].some((id) => bareId(id) === bareId(behavior.id)),
  );
  const owners = [
    ...profiles.map(({ species, params }) => ({ key: kindKey('species', species!.id), params })),
    ...shared.map(({ id, params }) => ({ key: kindKey('behavior', id), params })),
    { key: kindKey('world', plan.id), params: plan.profile.params },
  ];
  const offers = new Map<string, Offer>();
  // What outranks an offer is offered too, since that is where a value must be tuned.
  const add = (key: string, param: Parameter): void => {
    const target = targetName(model, key);
    const label = `${target}.${param.name}`;
    const place = target && !offers.has(label) && reach.find(key, param.name);
    if (!place) return;
    offers.set(label, { ...fieldInfo(param), label, target, place });
    for (const other of place.outranked) add(other.key, param);
  };
  const canMove = ({ type }: Parameter) =>
    type.is === 'number' || type.is === 'boolean' || (type.is === 'string' && type.oneOf);
  for (const { key, params } of owners) for (const param of params.values()) if (canMove(param)) add(key, param);
  return [...offers.values()];
}

/** What a form can offer for a world: parameters that can be moved, and measures that are ready to use. */
export function balanceOffers(content: Content, world: string) {
  const model = declarationsOf(content);
  const plan = model.findWorld(world);
  const profiles = distinct(profilesIn(model, plan).map(({ species }) => species!.profile));
  const offers = paramOffers(model, plan, profiles);
  const params = offers.map((offer) => ({
    ...offer,
    /** The labels of the offers that outrank it. */
    rivals: offers
      .filter(({ name, place }) => name === offer.name && offer.place.outranked.some(({ key }) => key === place.key))
      .map(({ label }) => label),
  }));
  const details = profiles.flatMap((profile) => {
    const kind = speciesName(model, profile);
    const numbers = [...profile.behavior.vars.values()].filter(({ type }) => type.is === 'number');
    return [...sharesOf(kind, profile), ...numbers.map(({ name }) => `mean(${kind}, ${name})`)];
  });
  return { params, measures: distinct([...defaultMeasures(model, plan, []), ...details]) };
}
