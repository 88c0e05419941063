import type { Content, Data } from '#core';
import { bareId, isName, isTargetOf, declarationsOf, type Declarations, type Profile, type WorldPlan } from '#toolkit';
import { fieldInfo, type FieldInfo } from '../view/field-info.ts';
import { profilesIn, shortName } from './profiles.ts';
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

/** What a form can offer for a world: parameters that can be moved, and measures that are ready to use. */
export function balanceOffers(
  content: Content,
  world: string,
): { params: (FieldInfo & { label: string; target: string; value: Data })[]; measures: string[] } {
  const model = declarationsOf(content);
  const plan = model.findWorld(world);
  const profiles = distinct(profilesIn(model, plan).map(({ species }) => species!.profile));
  const shared = distinct(profiles.map(({ behavior }) => behavior)).filter(
    (behavior) =>
      profiles.filter((profile) => profile.behavior === behavior).length > 1 &&
      ![...model.species.keys()].some((id) => bareId(id) === bareId(behavior.id)),
  );
  const owners = [
    ...profiles.map(({ species, params }) => ({ target: shortName(model, species!.id), params })),
    ...shared.map(({ id, params }) => ({ target: bareId(id), params })),
    { target: 'world', params: plan.profile.params },
  ];
  const params = owners.flatMap(({ target, params: own }) =>
    [...own.values()]
      .filter(({ type }) => type.is === 'number' || type.is === 'boolean' || (type.is === 'string' && type.oneOf))
      .map((param) => ({
        ...fieldInfo(param),
        label: `${target}.${param.name}`,
        target,
        value: param.data,
      })),
  );
  const details = profiles.flatMap((profile) => {
    const kind = speciesName(model, profile);
    const numbers = [...profile.behavior.vars.values()].filter(({ type }) => type.is === 'number');
    return [...sharesOf(kind, profile), ...numbers.map(({ name }) => `mean(${kind}, ${name})`)];
  });
  return { params, measures: distinct([...defaultMeasures(model, plan, []), ...details]) };
}
