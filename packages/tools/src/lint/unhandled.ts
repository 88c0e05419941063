import {
  bareId,
  didYouMean,
  spanInString,
  spend,
  workOnDefinition,
  type Behavior,
  type Code,
  type Declarations,
} from '#toolkit';
import { behaviorsOf, behaviorsOfKind, quoted } from './expressions.ts';
import type { Tally } from './tally.ts';
import { nodesOf } from './walks.ts';

function handles({ chart }: Behavior, event: string): boolean {
  spend(4 + 3 * chart.transitions.length);
  return chart.transitions.some(
    ({ trigger, label }) =>
      trigger === 'on' &&
      (label === event || label === '*' || (label.endsWith('.*') && `${event}.`.startsWith(label.slice(0, -1)))),
  );
}

/** Votes on each `send`, and each event of a script, that no possible receiver has an `on` for. */
export function findUnhandled(
  model: Declarations,
  codes: ReadonlyMap<Behavior, ReadonlySet<Code>>,
  tally: Tally,
): void {
  const complaint = (event: string, receivers: Behavior[]): string | false => {
    if (receivers.length === 0 || receivers.some((behavior) => handles(behavior, event))) return false;
    spend(receivers.reduce((sum, { id, chart }) => sum + 40 + id.length + 10 * chart.transitions.length, 0));
    const names = [...new Set(receivers.map(({ id }) => `"${bareId(id)}"`))];
    const who = names.length === 1 ? `behavior ${names[0]} has no` : 'no behavior that could get it has an';
    const known = receivers.flatMap(({ chart }) =>
      chart.transitions.flatMap(({ trigger, label }) => (trigger === 'on' ? [label] : [])),
    );
    return `The event "${event}" is sent, but ${who} "on" for it.${didYouMean(event, known)}`;
  };
  /** Many may send one event to one kind, which may have many behaviors. */
  const complaints = new Map<string, string | false>();
  for (const [behavior, own] of codes) {
    workOnDefinition(behavior.definition);
    for (const code of own) {
      for (const node of nodesOf(code.expr)) {
        // What a behavior with `args` sends to itself may be for the one that uses it.
        if (node.op !== 'send' || (behavior.args && node.to.op === 'self')) continue;
        const { to, event } = node;
        const key = JSON.stringify([event, to.op === 'self' && behavior.id, to.type.of?.key]);
        spend(20 + key.length);
        if (!complaints.has(key)) complaints.set(key, complaint(event, behaviorsOf(to, behavior, model)));
        tally.vote('unhandled-event', spanInString(quoted(code), node.start, node.end), complaints.get(key)!);
      }
    }
  }
  for (const world of model.worlds.values()) {
    workOnDefinition(world.definition);
    for (const { to, doc } of [...world.script.values()].flat()) {
      const event = doc.get('event');
      if (!event || !to) continue;
      spend(2 * world.spawn.length);
      const receivers =
        'name' in to
          ? world.spawn.filter(({ name }) => name === to.name).map(({ profile }) => profile.behavior)
          : behaviorsOfKind(to.kind, model);
      tally.vote('unhandled-event', event.span, complaint(event.value, receivers));
    }
  }
}
