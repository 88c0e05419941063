import type { Chart, State, Transition } from '#toolkit';
import { nameOf } from '../view/rule-names.ts';
import { holdsAny, statesNamed, transitionsInto } from './chart-queries.ts';
import type { Explanation, RuleReport } from './explanation.ts';
import { sayUnseen } from './term.ts';

/** Whether the rules inside it were tried. Those of a `best` were, even if none won. */
const isPassed = ({ outcome, clause }: RuleReport): boolean => outcome === 'ran' || (outcome === 'blocked' && !clause);

/** Each rule with a transition, and the outermost rule around it that did not run, if there is one. */
function byTransition(rules: readonly RuleReport[], stopper?: RuleReport): [number, RuleReport, RuleReport][] {
  return rules.flatMap((rule) => [
    ...(rule.transition === undefined
      ? []
      : [[rule.transition, rule, stopper ?? rule] as [number, RuleReport, RuleReport]]),
    ...byTransition(rule.rules, stopper ?? (isPassed(rule) ? undefined : rule)),
  ]);
}

/** The rule whose `best` an option is in. An option means little without its rivals. */
function choiceAround(option: RuleReport, rules: readonly RuleReport[]): RuleReport | undefined {
  if (!option.option) return undefined;
  return rules.map((rule) => (rule.rules.includes(option) ? rule : choiceAround(option, rule.rules))).find(Boolean);
}

export function obstacle({ name, outcome, reason, clause, isWhile }: RuleReport): string {
  if (outcome === 'fired') return `"${name}" fires.`;
  if (outcome === 'blocked' && clause)
    return `"${name}" is blocked by ${isWhile ? 'its "while", ' : ''}${clause.shown}.${sayUnseen(clause)}`;
  return `"${name}" does not fire. ${reason}${clause ? ` It would be blocked by ${clause.shown}.${sayUnseen(clause)}` : ''}`;
}

/** For a state that did not last until the end of the step that entered it. */
export const sayUndone = (state: string, by: Transition): string =>
  `It enters ${state}, but "${nameOf(by)}" takes it out in the same step.`;

const RANK = ['fired', 'faulted', 'blocked', 'outranked'];
const rankOf = ({ outcome }: RuleReport) => (RANK.includes(outcome) ? RANK.indexOf(outcome) : RANK.length);

/** Walks back from a state, a transition at a time, to the rules that the creature could take from where it is. */
export function whyNot(
  chart: Chart,
  name: string,
  { label, from, to, rules, claims = [] }: Explanation,
  leftBy: ReadonlyMap<State, Transition>,
  elsewhere: (transition: Transition) => RuleReport,
): NonNullable<Explanation['whyNot']> {
  const goals = statesNamed(chart, name, label);
  const reports = byTransition(rules);
  const into = (state: State) => transitionsInto(chart, state);
  const answer = (text: string, found: RuleReport[] = []) => ({ state: name, answer: text, rules: found });
  const reportsOf = (transitions: Transition[]) =>
    reports.filter(([index]) => transitions.some((each) => each.index === index));
  const fired = reportsOf(goals.flatMap(into)).flatMap(([, rule]) => (rule.outcome === 'fired' ? [rule] : []));

  if (goals.some((goal) => holdsAny(goal, to)))
    return answer(fired.length > 0 ? `It enters ${name} in this step.` : `It is in ${name} already.`, fired);
  const failed = claims.find(
    ({ state, outcome }) =>
      (outcome === 'refused' || outcome === 'lost') && goals.some(({ path }) => `${path}.`.startsWith(`${state}.`)),
  );
  if (failed)
    return answer(
      failed.reason,
      reportsOf(goals.flatMap(into)).map(([, rule]) => rule),
    );
  const [, exit] = [...leftBy].findLast(([state]) => goals.includes(state)) ?? [];
  if (exit) {
    const exits = reportsOf([exit]).map(([, rule]) => choiceAround(rule, rules) ?? rule);
    return goals.some((goal) => holdsAny(goal, from))
      ? answer(`"${nameOf(exit)}" takes it out of ${name} in this step.`, exits)
      : answer(sayUndone(name, exit), [...new Set([...fired, ...exits])]);
  }
  const seen = new Set(goals);
  const queue = goals.map((state) => ({ state, onward: [] as Transition[] }));
  for (const { state, onward } of queue) {
    const ways = into(state);
    const atHand = [...new Set(reportsOf(ways).map(([, , stopper]) => stopper))].sort((a, b) => rankOf(a) - rankOf(b));
    const others = ways.filter(({ index }) => !reports.some(([known]) => known === index));
    if (atHand.length > 0) {
      const via = onward.map(({ source }) => source.path).join(', then ');
      const lead = via ? `To get to ${name} it must first be in ${via}. ` : '';
      const shown = new Set(atHand.map((rule) => choiceAround(rule, rules) ?? rule));
      return answer(lead + obstacle(atHand[0]!), [...shown, ...(via ? onward : others).map(elsewhere)]);
    }
    for (const way of others) {
      if (!seen.has(way.source)) queue.push({ state: way.source, onward: [way, ...onward] });
      seen.add(way.source);
    }
  }
  return answer(`No rule leads to ${name} from where it is.`, goals.flatMap(into).map(elsewhere));
}
