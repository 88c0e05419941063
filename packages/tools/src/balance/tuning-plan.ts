import { checkPacks, type Content, type Data, type LoadOptions } from '#core';
import { bareId, declarationsOf, isTargetOf, ownLayers, type Declarations } from '#toolkit';
import type { ParamPlace } from '../view/param-info.ts';
import { declaredItems, declaredStep, readFactors, type Factor, type FoundFactor, type Interval } from './factor.ts';
import { parseGoal, type Goal } from './goal.ts';
import { checkMeasures, nameMeasure } from './measure.ts';
import { profilesIn } from './profiles.ts';
import { requireCount, stepsOf, type Trial } from './trial.ts';
import { ownerOf, patchFor } from './tuning-patch.ts';

export interface TuningOptions extends Pick<LoadOptions, 'words'> {
  world: string;
  /** Of each run: steps, or a duration such as `"7d"`. */
  length: number | string;
  /** Such as `emitted(kill) / weeks between 2 and 3` or `survivors(caribou) > 0 in 90% of runs`. */
  goals: readonly string[];
  /** Such as `wolf.baseCatch` for its whole range, or `wolf.baseCatch=0.2..0.6`. */
  vary: readonly string[];
  /** Named measures for the goals to use. */
  measures?: readonly string[];
  /** For each setting that is tried. Default: 20. An answer is confirmed on twice as many others. */
  seeds?: number;
  /** Default: 1. */
  firstSeed?: number;
  /** The most settings to try. Default: 60. */
  tries?: number;
}

/** A factor with its room to move. With `choices`, the interval is over their indexes. */
export interface TuningFactor extends Factor, Interval {
  choices?: Data[];
  /** As the files have it. */
  present: Data;
  /** Where an edit has the effect of the patch. */
  place: ParamPlace;
}

export interface TuningPlan extends Trial {
  factors: TuningFactor[];
  goals: Goal[];
  seeds: number;
  firstSeed: number;
  tries: number;
}

const MOST_FACTORS = 12;

function intervalOf(found: FoundFactor): Interval & { choices?: Data[] } {
  const items = found.items ?? declaredItems(found);
  const [first] = items;
  if (items.length === 1 && 'min' in first!) return { ...first, step: first.step ?? declaredStep(found.params[0]!) };
  const choices = items.flatMap((item) => ('value' in item ? [item.value] : []));
  if (choices.length < 2 || choices.length < items.length)
    throw new Error('Give one range such as 0.2..0.8, or two or more values to choose from.');
  return { min: 0, max: choices.length - 1, step: 1, choices };
}

function presentValue(model: Declarations, world: string, { factor, key, params }: FoundFactor): Data {
  const owner = ownerOf(model, world, factor);
  const { spawn } = model.findWorld(world);
  const param =
    (owner.kind === 'behavior' && model.behaviors.get(owner.id)!.params.get(factor.name)) ||
    (owner.kind === 'trait' && spawn.find(({ profile }) => isTargetOf(profile, key))?.profile.params.get(factor.name));
  return (param || params[0]!).data;
}

/** A species, a trait or a spawn entry that sets the parameter itself hides a patch further up. */
function requireEffect(content: Content, world: string, factor: TuningFactor, { words }: TuningOptions): void {
  const { files, limits } = declarationsOf(content);
  const seen = [factor.min, factor.max].map((end) => {
    const patch = patchFor(content, { world, factors: [factor] }, [factor.choices ? factor.choices[end]! : end]);
    const { content: patched, diagnostics } = checkPacks([...files, patch], { words, limits });
    if (!patched) throw new Error(diagnostics.find(({ severity }) => severity === 'error')!.message);
    const model = declarationsOf(patched);
    const plan = model.findWorld(world);
    const values = [plan.profile, ...profilesIn(model, plan)].map(({ params }) => params.get(factor.name)?.data);
    return JSON.stringify(values);
  });
  if (seen[0] !== seen[1]) return;
  throw new Error(
    `No creature in "${bareId(world)}" takes "${factor.name}" from "${factor.target}". Name the species or trait that sets it.`,
  );
}

/** Checks what a tuning is asked for, and gives it as plain JSON. Throws an `Error` in words. */
export function planTuning(content: Content, options: TuningOptions): TuningPlan {
  const model = declarationsOf(content);
  const plan = model.findWorld(options.world);
  const ticks = stepsOf(options.length, plan);
  if (options.goals.length === 0) throw new Error('State at least one goal.');
  requireCount('The number of parameters that may move', options.vary.length, 1, MOST_FACTORS);

  const goals = options.goals.map(parseGoal);
  const named = (options.measures ?? []).map(nameMeasure);
  for (const { measure } of goals)
    if (!named.some(({ name }) => name === measure)) named.push({ name: measure, text: measure });
  const metrics = checkMeasures(model, plan, named);
  const measures = named.map((measure, i) => ({ ...measure, isTest: !!metrics[i]!.isTest }));
  const vague = goals.find((goal) => goal.isShare && !measures.find(({ name }) => name === goal.measure)!.isTest);
  if (vague) throw new Error(`In "${vague.text}": Say what must hold in those runs, such as "${vague.measure} > 0".`);

  const factors = readFactors(model, plan, options.vary, (found): TuningFactor => {
    const owner = ownerOf(model, plan.id, found.factor);
    const { pack, path: file } = ownLayers(owner).at(-1)!.span.source;
    const place = {
      kind: owner.kind as ParamPlace['kind'],
      id: owner.id,
      pack,
      file,
      path: ['params', found.factor.name],
    };
    const factor = { ...found.factor, ...intervalOf(found), present: presentValue(model, plan.id, found), place };
    requireEffect(content, plan.id, factor, options);
    return factor;
  });
  return {
    world: plan.id,
    ticks,
    by: 'patch',
    factors,
    measures,
    goals: goals.map(({ isShare: _, ...goal }) => goal),
    seeds: requireCount('The number of seeds', options.seeds ?? 20, 1, 1000),
    firstSeed: requireCount('The first seed', options.firstSeed ?? 1, 0, 1e15),
    tries: requireCount('The number of tries', options.tries ?? 60, 1, 1000),
  };
}
