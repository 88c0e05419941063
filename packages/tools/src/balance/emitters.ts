import { codesIn, nodesRunBy, remembered, spend, type Behavior, type ExprOf, type State } from '#toolkit';

type Emit = ExprOf<'emit'>;

const emitsOnce = remembered(({ entry, tick, lateTick, exit, transitions }: State): Emit[] => {
  const items = [entry, tick, lateTick, exit, ...transitions.map(({ actions }) => actions)].flat();
  const nodes = nodesRunBy(codesIn(items));
  spend(40 * (items.length + nodes.length));
  return nodes.filter((expr) => expr.op === 'emit');
});

function emitsOf(state: State): Emit[] {
  spend(20 + 20 * emitsOnce(state).length);
  return emitsOnce(state);
}

/** Each event that a behavior can emit, with the first state in which it does. */
export const emittingStates = ({ chart }: Behavior): Map<string, State> =>
  new Map(chart.states.toReversed().flatMap((state) => emitsOf(state).map(({ event }) => [event, state] as const)));

/** The fields that a behavior gives an event, wherever it emits it. */
export const emittedFields = ({ chart }: Behavior, event: string): Emit['data'] =>
  chart.states.flatMap(emitsOf).flatMap((emit) => (emit.event === event ? emit.data : []));
