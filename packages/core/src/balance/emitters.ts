import type { Behavior } from '../model/behavior.ts';
import type { Item, State } from '../model/chart.ts';

function emitsIn(items: readonly Item[]): string[] {
  return items.flatMap((item) => {
    if (item.is !== 'action')
      return emitsIn(item.is === 'rule' ? item.actions : item.is === 'first' ? item.rules : [item.rule]);
    const { expr } = item.code;
    return expr.op === 'emit'
      ? [expr.event]
      : expr.op === 'routine' && expr.callable.is === 'routine'
        ? emitsIn(expr.callable.actions)
        : [];
  });
}

/** Each event that a behavior can emit, with the first state in which it does. */
export function emittingStates({ chart }: Behavior): Map<string, State> {
  return new Map(
    chart.states.toReversed().flatMap((state) => {
      const items = [
        state.entry,
        state.tick,
        state.lateTick,
        state.exit,
        ...state.transitions.map(({ actions }) => actions),
      ].flat();
      return emitsIn(items).map((event) => [event, state] as const);
    }),
  );
}
