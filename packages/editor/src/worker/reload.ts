import type { Change, World } from '@ethogram/core';
import { bridgeRenames } from '@ethogram/tools/authoring';
import { creatureLabels } from '@ethogram/tools/view';
import type { WorldHost } from './host.ts';

const MOST_NAMED = 3;

function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return new Intl.ListFormat('en').format(
    more > 0 ? [...names.slice(0, MOST_NAMED), `${more.toLocaleString('en')} more`] : names,
  );
}

/** Core lists the creatures of a change beside its message, and calls each "it" where the space has changed. */
function naming(change: Change, labels: ReadonlyMap<number, string>): Change {
  const names = change.creatures.map((id) => labels.get(id) ?? `creature ${id}`);
  const [first, ...others] = names;
  if (first === undefined) return change;
  const pronoun = /\bit(s?)\b/i;
  if (change.code !== 'space-changed' || !pronoun.test(change.message))
    return { ...change, message: `${change.message} This affects ${listed(names)}.` };
  const message = change.message.replace(pronoun, (_, owns) => (owns ? `${first}'s` : first));
  return { ...change, message: others.length > 0 ? `${message} The same goes for ${listed(others)}.` : message };
}

/** A rename that the files do not mention, such as one undone, takes a reload of its own, so that replays repeat it. */
function carryOver(host: WorldHost, world: World): Change[] {
  const bridge = bridgeRenames(world.content, host.content!);
  return [...(bridge ? [bridge] : []), host.packs].flatMap(
    (packs) => host.apply({ type: 'reload', packs }).changes ?? [],
  );
}

/** Carries the running world over to the content that last passed. Each change names the creatures that it touched. */
export function reload(host: WorldHost): Change[] {
  host.problem = undefined;
  try {
    const labels = creatureLabels(host.world!);
    const changes = carryOver(host, host.world!);
    host.reloaded();
    return changes.map((change) => naming(change, labels));
  } catch (error) {
    host.fail('The running world cannot take this change, so it needs a restart', error);
    host.changed();
    return [];
  }
}
