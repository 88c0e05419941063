// The worker's part of What if.
import type { Data, PackFiles } from '@ethogram/core';
import { decodeText, packIdOf, spawnPlaceIn } from '@ethogram/tools/authoring';
import type { Timeline, WhatIf } from '@ethogram/tools/debug';
import type { EditPlace, ParamInfo } from '@ethogram/tools/view';
import { withParam } from '../../fields/param-text.ts';
import type { WorldHost } from '../../worker/host.ts';
import { paramsIn } from '../../worker/params.ts';

/** A creature's id, a species, or nothing for the world. */
type Subject = number | string | undefined;

/** The change is the very edit that Keep would make, so that it reaches the same creatures. */
interface Comparison {
  place: EditPlace;
  value: Data;
  from: number;
  to: number;
  creature?: number;
}

/** Makes the edit in one of the versions that the files had during the run. */
function withEdit(host: WorldHost, packs: PackFiles[], { place: today, value }: Comparison): PackFiles[] {
  const place = today.kind === 'spawn' ? spawnPlaceIn(host.load(packs), host.content!, today) : today;
  if (!place) return packs;
  const pack = packs.find((each) => packIdOf(each) === place.pack);
  const data = pack?.files[place.file];
  if (!pack || data === undefined) throw new Error(`${place.file} was not there at that step. Choose a later one.`);
  const files = { ...pack.files, [place.file]: withParam(decodeText(data), place.path, value, today.adjusts) };
  return packs.map((each) => (each === pack ? { ...pack, files } : each));
}

/** It sends `debug.changed` when the run that was compared has changed, and `debug.replaced` when it is another. */
export function comparisons(host: WorldHost, running: () => Timeline) {
  let comparing: AbortController | undefined;
  let compared: WhatIf | undefined;
  let followed: Timeline | undefined;
  host.on('input', () => comparing && host.post('debug.changed'));
  host.on('world', (world) => {
    const timeline = world && running();
    if (timeline === followed) return;
    comparing?.abort();
    [followed, comparing, compared] = [timeline, undefined, undefined];
    host.post('debug.replaced');
  });

  return {
    /** The parameters of the first of `subjects` that is there after a step. */
    paramsAt(tick: number, subjects: Subject[]): { subject: Subject; params: ParamInfo[] } {
      if (!host.world) return { subject: undefined, params: [] };
      const timeline = running();
      const step = Math.min(timeline.end, Math.max(timeline.start, tick));
      const world = step === host.world.tick ? host.world : timeline.copyAt(step);
      const subject = subjects.find((each) => typeof each !== 'number' || world.get(each));
      return { subject, params: paramsIn(host, world, subject) };
    },
    /** Gives nothing if it was called off. */
    async compare(comparison: Comparison) {
      comparing?.abort();
      const { signal } = (comparing = new AbortController());
      const { place, from, to, creature } = comparison;
      const name = String(place.path.at(-1));
      try {
        return (compared = await running().whatIf({
          from,
          to,
          creature,
          signal,
          params: [],
          edit: (packs) => withEdit(host, packs, comparison),
          // A slider that was dragged later set those of `targets`.
          lift: [...new Set([...place.hiddenBy, ...(place.targets ?? [])])].map((target) => ({ target, name })),
          onProgress: (share) => host.post('debug.progress', share),
        }));
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      }
    },
    stopComparing: () => comparing?.abort(),
    /** Goes on in the changed history of the last comparison. The files must have its edit by now. */
    keep(): void {
      if (!compared) throw new Error('There is no comparison to keep.');
      host.pause();
      host.replaceWorld(running().keep(compared));
    },
  };
}
