import { codesOfState, nodesRunBy, type Chart, type State, type Transition } from '#toolkit';
import { commonOf, exclusive, isAtOrInside } from './topology.ts';

/** The states that a creature may get to from the start or from `starts`, if every event may come. */
export function reachableStates(
  chart: Chart,
  starts: ReadonlySet<State>,
  isDead: (transition: Transition) => boolean,
): Set<State> {
  const reached = new Set([chart.root, ...chart.states.filter((state) => starts.has(state))]);
  for (const state of reached) {
    const targets = state.transitions.flatMap((transition) => (isDead(transition) ? [] : transition.targets));
    const inner = state.type === 'parallel' ? state.children.filter(({ type }) => type !== 'history') : state.initial;
    for (const next of [state.parent ?? state, ...inner, ...targets]) reached.add(next);
  }
  return reached;
}

/** Whether a state that is not final is never left, although the chart has others in its place. */
export function isDeadEnd(state: State, chart: Chart): boolean {
  if (state.type !== 'atomic' || !chart.states.some((other) => exclusive(other, state))) return false;
  const leaves = ({ source, targets }: Transition): boolean =>
    targets.some((target) => {
      if (target === state) return false;
      // A move within another region leaves this one as it is.
      return isAtOrInside(state, commonOf(source, target)) || isAtOrInside(state, source.parent ?? source);
    });
  const alongside = chart.states.filter((other) => !exclusive(other, state));
  if (alongside.some(({ transitions }) => transitions.some(leaves))) return false;
  return !nodesRunBy(alongside.flatMap(codesOfState)).some(
    (node) => node.op === 'word' && node.word.removes && node.args[0]?.op === 'self',
  );
}
