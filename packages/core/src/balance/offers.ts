import { modelOf } from '../api/content.ts';
import type { Content } from '../api/types.ts';
import { isName } from '../expression/tokens.ts';
import { bareId } from '../model/kind.ts';
import { literalData } from '../model/literal.ts';
import type { Model } from '../model/model.ts';
import type { Profile } from '../model/species.ts';
import type { Data } from '../model/types.ts';
import type { WorldPlan } from '../model/world.ts';
import { isTargetOf } from '../runtime/breed.ts';
import { fieldInfo, type FieldInfo } from '../view/field-info.ts';
import { castOf, shortName } from './cast.ts';
import { emittingStates } from './emitters.ts';

const quoted = (name: string) => (name.split('.').every(isName) ? name : `'${name.replace(/['\\]/g, '\\$&')}'`);
const distinct = <T>(list: T[]): T[] => [...new Set(list)];

/** A measure tries a behavior before a species of the same id, so such a species is named in full. */
function speciesName(model: Model, { species }: Profile): string {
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
export function defaultMeasures(model: Model, plan: WorldPlan, moved: { key: string; target: string }[]): string[] {
  const cast = castOf(model, plan);
  const starters = plan.spawn.length > 0 ? plan.spawn.map(({ profile }) => profile) : cast;
  const events = [plan.profile, ...cast].flatMap(({ behavior }) => [...emittingStates(behavior).keys()]);
  const shares = moved.flatMap(({ key, target }) =>
    cast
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
  const model = modelOf(content);
  const plan = model.findWorld(world);
  const cast = distinct(castOf(model, plan).map(({ species }) => species!.profile));
  const shared = distinct(cast.map(({ behavior }) => behavior)).filter(
    (behavior) =>
      cast.filter((profile) => profile.behavior === behavior).length > 1 &&
      ![...model.species.keys()].some((id) => bareId(id) === bareId(behavior.id)),
  );
  const owners = [
    ...cast.map(({ species, params }) => ({ target: shortName(model, species!.id), params })),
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
        value: literalData(param.value),
      })),
  );
  const details = cast.flatMap((profile) => {
    const kind = speciesName(model, profile);
    const numbers = [...profile.behavior.vars.values()].filter(({ type }) => type.is === 'number');
    return [...sharesOf(kind, profile), ...numbers.map(({ name }) => `mean(${kind}, ${name})`)];
  });
  return { params, measures: distinct([...defaultMeasures(model, plan, []), ...details]) };
}
