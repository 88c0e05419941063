import {
  didYouMean,
  isInside,
  itemsIn,
  type Chart,
  type Code,
  type Item,
  type Rule,
  type State,
  type Transition,
} from '#toolkit';
import { commonOf } from '../lint/topology.ts';

/** Whether a state is one of some active leaves, or above one. */
export const holdsAny = ({ path }: State, leaves: readonly string[]): boolean =>
  path === '' || leaves.some((leaf) => leaf === path || leaf.startsWith(`${path}.`));

/** What decides whether a rule is followed. */
export const testsOf = (rule: Rule): Code[] =>
  [rule.guard, rule.while, rule.score].filter((code) => code !== undefined);

const guardsIn = (items: readonly Item[]): Code[] =>
  itemsIn(items).flatMap((item) => (item.is === 'rule' ? testsOf(item) : []));

/** Every guard, `while` and score that is written in a state and could be tested while it is active. */
export const guardsOf = ({ tick, lateTick, transitions }: State): Code[] => [
  ...guardsIn([...tick, ...lateTick]),
  ...transitions.flatMap(({ trigger, guard, actions }) =>
    trigger === 'tick' ? [] : [...(guard ? [guard] : []), ...guardsIn(actions)],
  ),
];

export function statesNamed(chart: Chart, name: string, who: string): readonly State[] {
  const states = chart.named.get(name);
  if (!states) throw new Error(`${who} has no state "${name}".${didYouMean(name, chart.named.keys())}`);
  return states;
}

/** Whether going to `target` can make `state` active. */
function leadsInto(target: State, state: State): boolean {
  if (target === state || isInside(target, state)) return true;
  if (target.type === 'history') return isInside(state, target.parent!);
  if (!isInside(state, target)) return false;
  return (target.type === 'parallel' ? target.children : target.initial).some((child) => leadsInto(child, state));
}

/** The transitions that can make a state active, from outside it. */
export const transitionsInto = ({ transitions }: Chart, state: State): Transition[] =>
  transitions.filter(
    ({ source, targets }) =>
      source !== state && !isInside(source, state) && targets.some((target) => leadsInto(target, state)),
  );

/** The innermost state that holds a transition's source and all its targets. */
const scopeOf = ({ source, targets }: Transition): State => targets.reduce(commonOf, source);

/** Of transitions that were taken together, as those of several regions are, the one that left a state. */
export const transitionOutOf = (state: State, taken: readonly Transition[]): Transition =>
  taken.find((each) => each.targets.length > 0 && isInside(state, scopeOf(each))) ?? taken[0]!;
