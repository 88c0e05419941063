import {
  describeType,
  didYouMean,
  Doc,
  FROM_GAME,
  Reporter,
  type Behavior,
  type Code,
  type Declarations,
  type Syntax,
  type WorldPlan,
} from '#toolkit';
import { emittingStates } from './emitters.ts';
import type { Arguments } from './measure-words.ts';
import type { Metric } from './observer.ts';

export interface MeasureSite {
  model: Declarations;
  plan: WorldPlan;
  text: string;
  /** The measures before this one, by name. */
  earlier: ReadonlyMap<string, Metric>;
}

/** A suggestion if one is near, else the whole choice. */
export function hintFor(name: string, plural: string, known: Iterable<string>): string {
  const all = [...new Set(known)];
  return didYouMean(name, all) || (all.length > 0 ? ` The ${plural} are ${all.slice(0, 20).join(', ')}.` : '');
}

/** An expression of the behavior language, which must give a number or a boolean. */
export function checkValue(
  { model, plan }: Pick<MeasureSite, 'model' | 'plan'>,
  behavior: Behavior,
  text: string,
): Code {
  const reporter = new Reporter();
  const check = (written: string) => model.expression(behavior, Doc.of(written, FROM_GAME), reporter, plan);
  // In content, the second argument of count or mean calls the creature `it`.
  const code = check(text) ?? check(text.replace(/\bit\b/g, 'self'));
  if (!code) throw new Error(reporter.diagnostics[0]!.message);
  const { type } = code.expr;
  if (type.is !== 'number' && type.is !== 'boolean')
    throw new Error(`"${text}" is ${describeType(type)}. Only a number or a test can be measured.`);
  return code;
}

export function argumentsOf(
  site: MeasureSite,
  args: readonly Syntax[],
  measure: (syntax: Syntax) => Metric,
): Arguments {
  const { model, plan, text } = site;
  const written = (index: number) => text.slice(args[index]!.start, args[index]!.end);
  // Names need no quotes, so `empty-range` and `hunting.stalking` are taken as they stand.
  const name = (index: number) => {
    const arg = args[index]!;
    return arg.is === 'literal' && typeof arg.value === 'string' ? arg.value : written(index);
  };
  const kind = (index: number) => model.findKind(name(index));
  const behaviors = () => {
    const { key } = kind(0);
    const profiles = [...model.species.values(), ...plan.spawn].map(({ profile }) => profile);
    const found = new Set(profiles.filter(({ kinds }) => kinds.has(key)).map(({ behavior }) => behavior));
    if (found.size === 0) throw new Error(`No species or spawn entry is of "${name(0)}".`);
    return [...found];
  };
  return {
    length: args.length,
    kind,
    measure: (index) => measure(args[index]!),
    value: (index) => new Map(behaviors().map((behavior) => [behavior, checkValue(site, behavior, written(index))])),
    event(index) {
      const event = name(index);
      const known = [plan.profile.behavior, ...model.behaviors.values()].flatMap((behavior) => [
        ...emittingStates(behavior).keys(),
      ]);
      if (!known.includes(event)) throw new Error(`Nothing emits "${event}".${hintFor(event, 'events', known)}`);
      return event;
    },
    states(index) {
      const state = name(index);
      const all = behaviors();
      if (!all.some(({ chart }) => chart.named.has(state))) {
        const known = all.flatMap(({ chart }) => chart.states.slice(1).map(({ path }) => path));
        throw new Error(`"${name(0)}" has no state "${state}".${hintFor(state, 'states', known)}`);
      }
      return new Map(all.map((behavior) => [behavior, behavior.chart.named.get(state) ?? []]));
    },
  };
}
