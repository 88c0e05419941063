import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { cite } from '../document/build.ts';
import type { Edit, Place } from '../document/place.ts';
import { KINDS } from '../schema/generated/kinds.ts';
import { SETTLE } from './conflicts.ts';
import type { Entry, Registry } from './registry.ts';

/** What the files of one definition do at a place. */
export interface EditsOf {
  readonly id: string;
  readonly place: Place;
}

const packOf = ({ doc }: Edit): string => doc.span.source.pack;

const below = (ancestors: readonly EditsOf[], name: string): EditsOf[] =>
  ancestors.flatMap(({ id, place }) => (place.below.has(name) ? [{ id, place: place.at(name) }] : []));

/**
 * Warns wherever a pack edits, in a child, what an unrelated pack has deleted from an ancestor. No order of the two
 * mends that, as a child is always merged last. `ancestors` are given nearest first.
 */
export function reportInheritedDeletions(
  entry: Entry,
  root: Place,
  ancestors: readonly EditsOf[],
  registry: Registry,
  reporter: Reporter,
): void {
  const notInherited = ['extends', ...KINDS[entry.kind].identity];
  const sites = [{ place: root, above: ancestors }];
  for (const { place, above } of sites) {
    const nearest = above.find((ancestor) => ancestor.place.edits.length > 0);
    if (!nearest) continue;
    spend(20 * above.length * place.below.size + 10 * nearest.place.edits.length * place.edits.length);
    for (const [name, inner] of place.below)
      if (place !== root || !notInherited.includes(name)) sites.push({ place: inner, above: below(above, name) });

    const { edits } = nearest.place;
    const deletions = edits.slice(edits.findLastIndex(({ action }) => action !== 'delete') + 1);
    for (const edit of place.edits) {
      const deletion = deletions.find((each) => registry.areUnrelated(packOf(each), packOf(edit)));
      if (!deletion || edit.action === 'delete') continue;
      const message =
        `"${packOf(deletion)}" deletes this part of ${entry.kind} "${nearest.id}" (${cite(deletion.doc.span)}), and ` +
        `"${packOf(edit)}" edits it in "${entry.id}", which inherits from that. In either order, nothing of it is ` +
        `inherited, and only what is written here is left. ${SETTLE}`;
      reporter.warning('conflict', message, edit.doc.span, [deletion.doc.span]);
    }
  }
}
