import { checkPacks, type Change, type PackFiles, type World } from '@ethogram/core';
import { bridgeRenames, bridgeSpawns } from '@ethogram/tools/authoring';
import { creatureLabels } from '@ethogram/tools/view';
import { listOf } from '../kit/format.ts';
import type { WorldHost } from './host.ts';

const listed = (names: string[]) => listOf(names, 4);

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

/** What a reload could not follow by itself, such as a rename that is undone, takes these packs as a step between. */
export function bridgeFor(host: WorldHost, world: World): PackFiles[] | undefined {
  if (world.content === host.content) return undefined;
  const renamed = bridgeRenames(world.content, host.content!);
  const shifted = bridgeSpawns(world.id, world.content, host.content!, renamed ?? host.packs);
  // An entry's old values may no longer be allowed.
  return shifted && checkPacks(shifted, host.options).content ? shifted : renamed;
}

/** The bridge is a reload of its own, so that replays repeat it. */
function carryOver(host: WorldHost, world: World): Change[] {
  const bridge = bridgeFor(host, world);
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
