import { bareId } from '../../packs/catalog/ids.ts';
import type { Behavior, Formula } from './behavior.ts';
import type { Parameter, Variable } from './field.ts';
import { describeType } from './types.ts';
import type { WorldPlan } from './world.ts';

/** The world's formula that answers to a name under `needs.world`, if it has one that fits. */
export function formulaFor({ profile }: Pick<WorldPlan, 'profile'>, need: Variable): Formula | undefined {
  const formula = profile.behavior.callables.get(need.name);
  if (formula?.is !== 'formula' || formula.args.length > 0) return undefined;
  const { type } = formula;
  if (type.is === 'tile' && need.type.is === 'vector') return formula;
  return type.is === need.type.is ? formula : undefined;
}

/** Why a behavior cannot live in a world, if it cannot. */
export function unmetNeed(behavior: Behavior, world: Pick<WorldPlan, 'id' | 'profile' | 'space'>): string | undefined {
  const who = `"${bareId(behavior.id)}"`;
  const where = `world "${bareId(world.id)}"`;
  for (const [space, { word }] of behavior.spaces) {
    if (space !== world.space.type)
      return `${who} uses ${word}(), which needs the space "${space}", but ${where} has "${world.space.type}".`;
  }
  const mismatch = (need: Variable, field: Parameter | Variable | undefined, name: string): string | undefined => {
    if (field && field.type.is !== need.type.is)
      return `${who} needs ${name} to be ${describeType(need.type)}, but in ${where} it is ${describeType(field.type)}.`;
    if (need.shared && (field?.is !== 'var' || !field.shared))
      return `${who} writes ${name}, so ${where} must declare it as a variable with "shared": true.`;
    return undefined;
  };
  const { params, vars } = world.profile;
  return [
    ...Array.from(behavior.needs.world, ([name, need]) =>
      mismatch(need, params.get(name) ?? vars.get(name), `world.${name}`),
    ),
    ...Array.from(behavior.needs.tiles, ([name, need]) => {
      const value = world.space.values?.get(name);
      return mismatch(need, value && { ...value, shared: true }, `the tile value "${name}"`);
    }),
  ].find((problem) => problem !== undefined);
}
