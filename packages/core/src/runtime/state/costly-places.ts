import type { Span } from '../../base/diagnostics/span.ts';
import { remembered } from '../../base/remembered.ts';
import type { Chart } from '../../language/model/chart.ts';
import { workOfList } from '../../language/model/work.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import type { Archetype } from './archetype.ts';
import { ownerOf } from './blame.ts';

/** The large charges of one place in the content, and a kind of creature that met them. */
export interface Site {
  work: number;
  archetype: Archetype;
}

/** The dearest expression of a `tick` or `lateTick` that is priced above all the others together. */
const dearestOf = remembered(({ states }: Chart): Span | undefined => {
  const lists = states.flatMap(({ tick, lateTick }) => [workOfList(tick), workOfList(lateTick)]);
  const whole = lists.reduce((sum, { work }) => sum + work, 0);
  return lists.find(({ work }) => 2 * work > whole)?.span;
});

/** For each species, the expression that stands out in its cost, if one does. A mod may have patched it in. */
export function placesToBlame(
  archetypes: readonly Archetype[],
  costs: ReadonlyMap<Definition, number>,
  sites: ReadonlyMap<Span, Site>,
): Map<Definition, Span> {
  const places = new Map<Definition, Span>();
  for (const archetype of archetypes) {
    const span = dearestOf(archetype.behavior.chart);
    if (span) places.set(ownerOf(archetype), span);
  }
  for (const [span, { work, archetype }] of [...sites].sort(([, a], [, b]) => a.work - b.work))
    if (4 * work >= (costs.get(ownerOf(archetype)) ?? 0)) places.set(ownerOf(archetype), span);
  return places;
}
