import { codesByBehavior, nodesOf, remembered, type Behavior, type Declarations, type WorldPlan } from '#toolkit';
import { behaviorsOf } from '../lint/expressions.ts';

/** For each behavior, what it emits and what content sends to it. */
const trafficOf = remembered((model: Declarations) => {
  const codes = codesByBehavior(model);
  const traffic = new Map(Array.from(codes.keys(), (behavior) => [behavior, new Set<string>()]));
  for (const [behavior, own] of codes) {
    for (const node of [...own].flatMap(({ expr }) => nodesOf(expr))) {
      if (node.op === 'emit') traffic.get(behavior)!.add(node.event);
      if (node.op !== 'send') continue;
      for (const receiver of behaviorsOf(node.to, behavior, model)) traffic.get(receiver)?.add(node.event);
    }
  }
  return traffic;
});

/** The events that a behavior can hear or emit in a world. Those that it declares or answers may come from a game. */
export function knownEvents(model: Declarations, plan: WorldPlan, behavior: Behavior): string[] {
  return [
    ...(trafficOf(model).get(behavior) ?? []),
    ...behavior.events.keys(),
    ...behavior.chart.transitions.flatMap(({ trigger, label }) =>
      trigger === 'on' && !label.endsWith('*') ? label : [],
    ),
    ...[...plan.script.values()].flat().flatMap(({ doc }) => doc.value.event ?? []),
    // The runtime's own, at the end of a journey.
    'arrived',
  ];
}
