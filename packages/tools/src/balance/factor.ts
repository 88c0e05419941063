import type { Data } from '#core';
import {
  didYouMean,
  isRecord,
  isTargetOf,
  overrideTarget,
  type Declarations,
  type Parameter,
  type Profile,
  type WorldPlan,
} from '#toolkit';
import { useOf, type ParamUse } from '../view/param-use.ts';

/** A parameter that an experiment moves. `label` is `target.name`. */
export interface Factor {
  label: string;
  target: string;
  name: string;
}

export interface Interval {
  min: number;
  max: number;
  step?: number;
}

/** A factor with the declarations that it reaches, and what was written after its `=`. */
export interface FoundFactor extends ParamUse {
  factor: Factor;
  /** As `overrideTarget` gives it. */
  key: string;
  params: Parameter[];
  /** The step that its declaration gives or implies. */
  grain?: number;
  items?: ({ value: Data } | Interval)[];
}

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?`;
const LONE = new RegExp(`^${NUMBER}$`, 'i');
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`, 'i');
const SPELLING = 'Write a list such as 0.3,0.5,0.7 or a range such as 0.3..0.7:0.1.';

/** Drops the noise that adding decimals leaves. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

function parseItem(text: string, { type }: Parameter): { value: Data } | Interval {
  if (text === '') throw new Error(`A value is missing. ${SPELLING}`);
  if (type.is !== 'number')
    return { value: type.is === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text };
  if (LONE.test(text)) return { value: Number(text) };
  const [, from, to, by] = RANGE.exec(text) ?? [];
  if (from === undefined) throw new Error(`"${text}" is not a number or a range. ${SPELLING}`);
  const [min, max, step] = [Number(from), Number(to), by === undefined ? undefined : Number(by)];
  if (!(min < max) || !Number.isFinite(max - min)) throw new Error(`The range ${text} must go from low to high.`);
  if (step !== undefined && !(step > 0 && step <= tidy(max - min)))
    throw new Error(`The step of ${text} must be above 0, and no longer than the range.`);
  return { min, max, step };
}

function parseItems(text: string, param: Parameter): FoundFactor['items'] {
  const [thousands] = (param.type.is === 'number' && /(?<=\d),0\d\d(?!\d)/.exec(text)) || [];
  if (thousands)
    throw new Error(`A comma parts the values of a list, so "${thousands}" cannot mark thousands. Leave it out.`);
  if (!/^\s*["[{]/.test(text)) return text.split(',').map((item) => parseItem(item.trim(), param));
  try {
    return (JSON.parse(`[${text}]`) as Data[]).map((value) => ({ value }));
  } catch {
    throw new Error('Values that start with a quote or a bracket must be JSON, with commas between them.');
  }
}

function paramsNamed(profiles: readonly Profile[], { target, name }: Factor): Parameter[] {
  const params = profiles.flatMap((profile) => profile.params.get(name) ?? []);
  if (params.length > 0) return params;
  const names = profiles.flatMap((profile) => [...profile.params.keys()]);
  const hint = profiles.some(({ vars }) => vars.has(name)) ? ' It is a variable.' : didYouMean(name, names);
  throw new Error(`"${target}" has no parameter "${name}".${hint}`);
}

function findFactor(model: Declarations, plan: WorldPlan, text: string): FoundFactor {
  const [, target, name, values] = /^\s*([^=\s]+)\.([^.=\s]+)\s*(?:=(.*))?$/s.exec(text) ?? [];
  if (!target || !name) throw new Error('Write it as target.parameter=values, such as goat.grazeAbove=0.3,0.5.');
  const factor = { label: `${target}.${name}`, target, name };
  const key = overrideTarget(model, target);
  const profiles = [plan, ...model.species.values(), ...plan.spawn]
    .map(({ profile }) => profile)
    .filter((profile) => isTargetOf(profile, key));
  const params = paramsNamed(profiles, factor);
  const use = useOf(
    model,
    plan,
    profiles.find((profile) => profile.params.has(name))!,
    params[0]!,
  );
  const grain = declaredStep(params[0]!) ?? (use.whole ? 1 : undefined);
  const items = values === undefined ? undefined : parseItems(values, params[0]!);
  for (const value of items?.flatMap((item) => ('value' in item ? [item.value] : [item.min, item.max])) ?? []) {
    const problem = params.map((param) => model.types.problem(param, value)).find(Boolean);
    if (problem) throw new Error(problem.message);
    if (params[0]!.type.is === 'species') model.findSpecies(value as string);
  }
  return { factor, key, params, ...use, grain, items };
}

/** Reads each `target.name` or `target.name=values`, and hands it to `use`. A mistake in either says which it was. */
export function readFactors<T>(
  model: Declarations,
  plan: WorldPlan,
  texts: readonly string[],
  use: (found: FoundFactor) => T,
): T[] {
  const seen = new Set<string>();
  return texts.map((text) => {
    try {
      const found = findFactor(model, plan, text);
      const identity = `${found.key} ${found.factor.name}`;
      if (seen.has(identity)) throw new Error('This parameter is named twice.');
      seen.add(identity);
      return use(found);
    } catch (error) {
      throw new Error(`In "${text.slice(0, 100)}": ${(error as Error).message}`, { cause: error });
    }
  });
}

function declaredStep({ doc }: Parameter): number | undefined {
  return isRecord(doc.value) && typeof doc.value.step === 'number' ? doc.value.step : undefined;
}

/** All that the declarations allow: an interval, or the choices. */
export function declaredItems({
  factor,
  params,
}: Pick<FoundFactor, 'factor' | 'params'>): NonNullable<FoundFactor['items']> {
  const { type } = params[0]!;
  if (type.is === 'boolean') return [{ value: false }, { value: true }];
  if (type.is === 'string' && type.oneOf) return type.oneOf.map((value) => ({ value }));
  if (type.is !== 'number') throw new Error(`List the values to try, as in ${factor.label}=a,b.`);
  const min = Math.max(...params.map((param) => param.min));
  const max = Math.min(...params.map((param) => param.max));
  if (Number.isFinite(max - min) && min < max) return [{ min, max }];
  throw new Error(`"${factor.name}" declares no range from min to max, so give one, as in ${factor.label}=0..10.`);
}
