import { spend } from '../../base/diagnostics/load-meter.ts';
import { fieldOf, fieldsOf } from './build.ts';
import type { Doc } from './doc.ts';
import { itemKey, NESTED } from './operators.ts';
import type { Place } from './place.ts';

/** What `$change` merges into one item. */
export interface ItemChange {
  readonly change: Doc;
  readonly place: Place;
  /** The item before the change. */
  readonly base: Doc | undefined;
}

/** Lists whose order has no effect on a run. */
const UNORDERED_LISTS = new Set<unknown>(['tags', 'oneOf', 'formerIds', 'badges']);

const itemsOf = (doc: Doc | undefined): Doc[] => doc?.list() ?? [];
const hasId = (item: Doc): boolean => fieldOf(item, 'id') !== undefined;
const itemPlace = (list: Place, key: string): Place => list.at(`$item ${key}`);

/** The rules with an id inside an item, at any depth. */
function namedInside(item: Doc): Doc[] {
  spend(40 + item.size);
  const rules = NESTED.flatMap((key) => itemsOf(fieldOf(item, key)));
  return rules.flatMap((rule) => [...(hasId(rule) ? [rule] : []), ...namedInside(rule)]);
}

/** Notes the position that the items of an `$add` take in the list under `keyword`. */
export function noteAppended(items: Doc | undefined, place: Place, keyword: string | undefined): void {
  if (UNORDERED_LISTS.has(keyword)) return;
  for (const item of itemsOf(items)) {
    // A script runs by its steps, so only the entries of one step have an order.
    const step = keyword === 'script' ? JSON.stringify(fieldOf(item, 'tick')?.value) : '';
    place.at(`$end${step}`).note('insert', item);
  }
}

/** An edit of a rule is also one of the rules around it. Gives every item with an id, by its key. */
function noteEnclosing(layer: Doc, base: Doc | undefined, list: Place, edited: ReadonlySet<string>): Map<string, Doc> {
  const named = new Map<string, Doc>();
  const isEdited = (item: Doc): boolean => {
    spend(40);
    const inner = NESTED.filter((key) => itemsOf(fieldOf(item, key)).filter(isEdited).length > 0);
    if (!hasId(item)) return inner.length > 0;
    const key = itemKey(item);
    named.set(key, item);
    for (const name of inner) {
      itemPlace(list, key).note('merge', layer);
      itemPlace(list, key).at(name).note('edit-list', layer);
    }
    return inner.length > 0 || edited.has(key);
  };
  if (edited.size > 0) itemsOf(base).forEach(isEdited);
  return named;
}

/**
 * Notes what the operators of `layer` do to the items of `base`. Each item has its place directly under `list`, however
 * deep it is nested. What `$change` does inside an item is left to the caller.
 */
export function noteItemEdits(layer: Doc, base: Doc | undefined, list: Place): ItemChange[] {
  const edited = new Set<string>();
  const edit = (key: string): Place => {
    edited.add(key);
    return itemPlace(list, key);
  };
  const noteAdded = (items: readonly Doc[]): void => {
    for (const item of items.flatMap((each) => [each, ...namedInside(each)]))
      itemPlace(list, itemKey(item)).note('add', layer);
  };

  noteAdded(itemsOf(fieldOf(layer, '$add')));
  for (const item of itemsOf(fieldOf(layer, '$remove'))) {
    edit(itemKey(item)).note('delete', layer);
    // A rule without an id is found only as long as all that it holds is as written here.
    for (const inner of hasId(item) ? [] : namedInside(item)) itemPlace(list, itemKey(inner)).note('set', item);
  }
  for (const side of ['$before', '$after']) {
    for (const [id, items] of fieldsOf(fieldOf(layer, side))) {
      const anchor = edit(JSON.stringify(id));
      anchor.note('merge', layer);
      anchor.at(side).note('insert', items);
      noteAdded(itemsOf(items));
    }
  }
  const changes = Array.from(fieldsOf(fieldOf(layer, '$change')), ([id, change]) => {
    const key = JSON.stringify(id);
    const place = edit(key);
    const renames = hasId(change) && itemKey(change) !== key;
    if (renames) place.note('set', layer);
    noteAdded(renames ? [change] : namedInside(change));
    return { key, change, place };
  });
  const named = noteEnclosing(layer, base, list, edited);
  return changes.map(({ key, change, place }) => ({ change, place, base: named.get(key) }));
}
