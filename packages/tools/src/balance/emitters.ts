import { codesIn, nodesRunBy, type Behavior, type ExprOf, type State } from '#toolkit';

type Emit = ExprOf<'emit'>;

function emitsOf({ entry, tick, lateTick, exit, transitions }: State): Emit[] {
  const items = [entry, tick, lateTick, exit, ...transitions.map(({ actions }) => actions)].flat();
  return nodesRunBy(codesIn(items)).filter((expr) => expr.op === 'emit');
}

/** Each event that a behavior can emit, with the first state in which it does. */
export const emittingStates = ({ chart }: Behavior): Map<string, State> =>
  new Map(chart.states.toReversed().flatMap((state) => emitsOf(state).map(({ event }) => [event, state] as const)));

/** The fields that a behavior gives an event, wherever it emits it. */
export const emittedFields = ({ chart }: Behavior, event: string): Emit['data'] =>
  chart.states.flatMap(emitsOf).flatMap((emit) => (emit.event === event ? emit.data : []));
