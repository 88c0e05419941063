import type { Behavior } from '../model/behavior.ts';
import type { Item, State } from '../model/chart.ts';
import type { Expr } from '../model/expression.ts';

type Emit = Extract<Expr, { op: 'emit' }>;

function emitsIn(items: readonly Item[]): Emit[] {
  return items.flatMap((item) => {
    if (item.is !== 'action')
      return emitsIn(item.is === 'rule' ? item.actions : item.is === 'first' ? item.rules : [item.rule]);
    const { expr } = item.code;
    if (expr.op === 'emit') return [expr];
    return expr.op === 'routine' && expr.callable.is === 'routine' ? emitsIn(expr.callable.actions) : [];
  });
}

const emitsOf = ({ entry, tick, lateTick, exit, transitions }: State): Emit[] =>
  emitsIn([entry, tick, lateTick, exit, ...transitions.map(({ actions }) => actions)].flat());

/** Each event that a behavior can emit, with the first state in which it does. */
export const emittingStates = ({ chart }: Behavior): Map<string, State> =>
  new Map(chart.states.toReversed().flatMap((state) => emitsOf(state).map(({ event }) => [event, state] as const)));

/** The fields that a behavior gives an event, wherever it emits it. */
export const emittedFields = ({ chart }: Behavior, event: string): Emit['data'] =>
  chart.states.flatMap(emitsOf).flatMap((emit) => (emit.event === event ? emit.data : []));
