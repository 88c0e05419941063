import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import { explain } from '../debug/explain.ts';
import type { RuleReport } from '../debug/explanation.ts';
import { partsOf, type Expr } from '../model/expression.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { emittingStates } from './emitters.ts';
import type { Expected } from './scenario-expectation.ts';
import type { Verdict } from './scenario-judge.ts';
import type { ScenarioFailure } from './scenario-result.ts';

type Why = ScenarioFailure['why'];

const MOST_RULES = 5;

const flatten = (rules: readonly RuleReport[]): RuleReport[] => rules.flatMap((rule) => [rule, ...flatten(rule.rules)]);

function listed(rules: readonly RuleReport[], outcomes: readonly string[]): Why {
  return flatten(rules)
    .filter(({ outcome }) => outcomes.includes(outcome))
    .slice(0, MOST_RULES)
    .map(({ name, outcome, clause, guard, at }) => ({
      text: `${name}: ${outcome}${guard ? `, ${(clause ?? guard).shown}` : ''}`,
      at,
    }));
}

function ownNames(expr: Expr): string[] {
  if ((expr.op === 'var' || expr.op === 'param') && !expr.owner) return [expr.field.name];
  return expr.op === 'call' && !expr.owner && expr.args.length === 0
    ? [expr.callable.name]
    : partsOf(expr).flatMap(ownNames);
}

/** For an event that nobody was named for, the first creature that could have emitted it. */
function suspect(sim: Simulation, event: string | undefined): number | undefined {
  const slot =
    event === undefined
      ? undefined
      : sim.population.all().find((each) => emittingStates(sim.breedOf(each).behavior).has(event));
  return slot && sim.store.id[slot];
}

/** Explains a verdict, given a new world of the same run. */
export function whyOf(
  world: World,
  { doc, when, by, codes }: Expected,
  verdict: Verdict,
): Pick<ScenarioFailure, 'why' | 'creature'> {
  const { is, emits } = doc.value;
  world.step(Math.max(0, verdict.tick - 1));
  const sim = simulationOf(world);
  const creature = verdict.creature ?? suspect(sim, emits);
  const slot = creature === undefined ? 0 : sim.population.find(creature);
  if (slot < 0) return { creature, why: [] };
  const { behavior } = sim.breedOf(slot);
  const why: Why = [];
  if (creature !== undefined) {
    // Something that should have happened did not, or else something happened that should not have.
    const isMissing = !verdict.met && (when === 'sometime' || when === 'first') && verdict.tick >= by;
    const wanted = is ?? (emits === undefined ? undefined : emittingStates(behavior).get(emits)?.path);
    const asks = isMissing && wanted && behavior.chart.named.has(wanted) && !world.get(creature)!.matches(wanted);
    const { whyNot, rules, summary } = explain(world, creature, asks ? { state: wanted } : {});
    if (whyNot) why.push({ text: whyNot.answer, at: whyNot.rules[0]?.at });
    else why.push({ text: summary }, ...listed(rules, isMissing ? ['fired', 'blocked'] : ['fired']));
  }
  const code = codes.get(behavior);
  if (code) {
    world.step(verdict.tick - world.tick);
    const owner = creature === undefined ? world : world.get(creature);
    const read = (name: string) => {
      try {
        return `${name} is ${JSON.stringify(owner?.read(name))}`;
      } catch {
        return `${name} cannot be worked out`;
      }
    };
    const values = [...new Set(ownNames(code.expr))].map(read);
    if (values.length > 0) why.unshift({ text: `${values.join(', ')}.` });
  }
  return { creature, why };
}
