import type { Span } from '../../base/diagnostics/span.ts';
import { remembered } from '../../base/remembered.ts';
import type { Chart } from '../../language/model/chart.ts';
import { workOfList, type ListWork } from '../../language/model/work.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import type { Archetype } from './archetype.ts';
import { ownerOf } from './blame.ts';

/** The noted charges of one place in the content, and a kind of creature that met them. */
export interface Site {
  work: number;
  archetype: Archetype;
}

/** The `tick` or `lateTick` that is priced above all the others together. */
const dearestOf = remembered(({ states }: Chart): ListWork | undefined => {
  const lists = states.flatMap(({ tick, lateTick }) => [workOfList(tick), workOfList(lateTick)]);
  const whole = lists.reduce((sum, { work }) => sum + work, 0);
  return lists.find(({ work }) => 2 * work > whole);
});

/** For each species, the expression that makes a quarter of its `costs` or more, if one does. A mod may have patched it in. */
export function placesToBlame(
  turnsTaken: ReadonlyMap<Archetype, number>,
  costs: ReadonlyMap<Definition, number>,
  sites: ReadonlyMap<Span, Site>,
): Map<Definition, Span> {
  const candidates = [...sites];
  for (const [archetype, turns] of turnsTaken) {
    const list = dearestOf(archetype.behavior.chart);
    if (list?.span) candidates.push([list.span, { work: list.work * turns, archetype }]);
  }
  const places = new Map<Definition, Span>();
  for (const [span, { work, archetype }] of candidates.sort(([, a], [, b]) => a.work - b.work))
    if (4 * work >= (costs.get(ownerOf(archetype)) ?? 0)) places.set(ownerOf(archetype), span);
  return places;
}
