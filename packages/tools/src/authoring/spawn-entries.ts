// An entry of `spawn` has no name to go by, and its place in the list shifts when another is added or erased.
import type { Content, PackFiles } from '#core';
import { declarationsOf, decodeText, type WorldPlan } from '#toolkit';
import { spawnPlace, type ParamPlace } from '../view/ladder.ts';
import { applyChanges } from './changes.ts';
import { pairUp } from './pair-up.ts';
import { removeValue, setValue } from './text/edit-text.ts';
import { packIdOf } from './text/paths.ts';

type Entry = WorldPlan['spawn'][number];

const whoOf = ({ profile, name, doc }: Entry) => [doc.value.id, profile.species!.id, profile.traits, name];
const whereOf = (entry: Entry) => [whoOf(entry), entry.doc.value.at, entry.doc.value.territory];
const allOf = (entry: Entry) => [whereOf(entry), entry.doc.value];

/** What each entry of one version of a world is in another. */
function pairEntries({ spawn: before }: WorldPlan, { spawn: after }: WorldPlan): Map<Entry, Entry> {
  if (JSON.stringify(before.map(whereOf)) === JSON.stringify(after.map(whereOf)))
    return new Map(before.map((entry, index) => [entry, after[index]!]));
  const tests = [allOf, whereOf, whoOf].map((partsOf) => {
    const texts = new Map([...before, ...after].map((entry) => [entry, JSON.stringify(partsOf(entry))]));
    return (old: Entry, now: Entry) => texts.get(old) === texts.get(now);
  });
  return pairUp(before, after, tests);
}

const planOf = (content: Content, world: string) => declarationsOf(content).worlds.get(world);

/** Where a spawn entry's parameter, found in the content `from`, stands in `to`. Nothing if that lacks the entry. */
export function spawnPlaceIn(to: Content, from: Content, place: ParamPlace): ParamPlace | undefined {
  const [before, after] = [planOf(from, place.id), planOf(to, place.id)];
  if (!before || !after) return undefined;
  const name = String(place.path.at(-1));
  const isHere = (other?: ParamPlace) =>
    other?.pack === place.pack && other.file === place.file && String(other.path) === String(place.path);
  const entry = before.spawn.find((each) => isHere(spawnPlace(before, each.doc, name)));
  const heir = entry && pairEntries(before, after).get(entry);
  return heir && spawnPlace(after, heir.doc, name);
}

/**
 * A reload finds a creature's entry by its place in the list or by its values, so not if both change at once. This gives
 * `packs`, which hold the worlds of `after`, with each such entry in its new place and with its old values, to be
 * reloaded first. Gives nothing if there is no such entry.
 */
export function bridgeSpawns(world: string, before: Content, after: Content, packs: readonly PackFiles[]) {
  const [old, now] = [planOf(before, world), planOf(after, world)];
  if (!old || !now) return undefined;
  let bridge: PackFiles[] | undefined;
  for (const [entry, heir] of pairEntries(old, now)) {
    const { ownParams, params } = entry.profile;
    if (ownParams.length === 0 || old.spawn.indexOf(entry) === now.spawn.indexOf(heir)) continue;
    for (const name of new Set([...ownParams, ...heir.profile.ownParams])) {
      const [was, is] = [entry, heir].map(({ profile }) =>
        profile.ownParams.includes(name) ? JSON.stringify(profile.params.get(name)!.data) : undefined,
      );
      const place = was !== is && heir.profile.params.has(name) && spawnPlace(now, heir.doc, name);
      if (!place) continue;
      const { pack, file, path } = place;
      const text = decodeText((bridge ?? packs).find((each) => packIdOf(each) === pack)!.files[file]!);
      const edited = was === undefined ? removeValue(text, path) : setValue(text, path, params.get(name)!.data);
      bridge = applyChanges(bridge ?? packs, [{ pack, path: file, text: edited }]);
    }
  }
  return bridge;
}
