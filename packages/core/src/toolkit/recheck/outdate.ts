import { remembered } from '../../base/remembered.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import type { Catalog, Definition } from '../../packs/catalog/catalog.ts';
import { fieldsOf, isObject } from '../../packs/document/build.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { FileKind } from '../../packs/schema/kinds.ts';
import type { Checker } from '../../language/check/checker.ts';
import { keysOf, keysOfLineage, type Kinds, type Lineage } from '../../language/check/kinds.ts';
import { ANY, CAST, CHECK, DECLARE, FIELDS, NAME, SPECIES } from '../../language/check/topics.ts';
import type { LiveMemo } from './live-memo.ts';

/** One version of the packs. */
export type Version = Pick<Checker, 'catalog' | 'kinds'>;

/** Gives a catalog whose look-ups the memo is told of. */
export function watched(catalog: Catalog, memo: LiveMemo): Catalog {
  return {
    ...catalog,
    resolve(kinds, id, span, reporter) {
      memo.dependOn(NAME, bareId(id.normalize()));
      return catalog.resolve(kinds, id, span, reporter);
    },
  };
}

/** Those that only one of two lists has. */
function differences<T>(these: readonly T[], those: readonly T[]): T[] {
  const [inThese, inThose] = [new Set(these), new Set(those)];
  return [...these.filter((each) => !inThose.has(each)), ...those.filter((each) => !inThese.has(each))];
}

/** Other definitions learn no more of a species than this, apart from the worlds that spawn it. */
const outlineOf = (lineage: Lineage | undefined): string =>
  lineage ? JSON.stringify([lineage.traits.map(({ id }) => id), ...keysOfLineage(lineage)]) : '';

function isSame(one: Lineage | undefined, other: Lineage | undefined): boolean {
  if (!one || !other) return one === other;
  const hasSameTraits =
    one.traits.length === other.traits.length && one.traits.every((trait, i) => trait === other.traits[i]);
  return (
    (one.species === other.species && one.behavior === other.behavior && hasSameTraits) ||
    outlineOf(one) === outlineOf(other)
  );
}

/** The kinds whose fields are found through a species. Those of a behavior are found without. */
const keysThrough = ({ species, traits }: Lineage): string[] => [species, ...traits].flatMap(keysOf);

function outdateSpecies(memo: LiveMemo, before: Version, now: Version): void {
  const edited = differences(before.catalog.all('species'), now.catalog.all('species'));
  for (const id of new Set([
    ...edited.map((each) => each.id),
    ...before.kinds.lineages.keys(),
    ...now.kinds.lineages.keys(),
  ])) {
    const lineages = [before.kinds.lineages.get(id), now.kinds.lineages.get(id)] as const;
    if (lineages[0] && isSame(...lineages)) continue;
    memo.change(NAME, bareId(id));
    memo.change(SPECIES, id);
    for (const lineage of lineages) {
      for (const key of lineage ? keysOfLineage(lineage) : []) memo.change(CAST, key);
      for (const key of lineage ? keysThrough(lineage) : []) memo.change(FIELDS, key);
    }
  }
}

function outdateHolder(memo: LiveMemo, kinds: Kinds, holder: Definition<'behavior' | 'trait'>): void {
  memo.forget(DECLARE, holder);
  memo.change(NAME, bareId(holder.id));
  for (const key of keysOf(holder)) memo.change(FIELDS, key);
  for (const lineage of kinds.speciesIn({ key: keysOf(holder)[0]! }))
    for (const key of keysThrough(lineage)) memo.change(FIELDS, key);
}

/** The keys whose values go into the topic `ANY`. Of other keys, it matters at most that they are there. */
const SEEN_BY_ANYONE = new Set(['id', 'tags', 'uses', 'timeUnit', 'slots', 'events']);

/** A bare id means what it does in the pack that wrote it. */
const withPacks = (doc: Doc): unknown =>
  isObject(doc)
    ? Array.from(fieldsOf(doc), ([key, part]) => [key, withPacks(part)])
    : [doc.value, doc.span.source.pack];

const outsideOf = (state: Doc): unknown[] =>
  Array.from(fieldsOf(state), ([key, doc]) =>
    key === 'states'
      ? Array.from(fieldsOf(doc), ([name, child]) => [name, outsideOf(child)])
      : [key, SEEN_BY_ANYONE.has(key) && withPacks(doc)],
  );

const outsideOfBehavior = remembered(({ id, ancestors, doc }: Definition) =>
  JSON.stringify([id, ancestors, outsideOf(doc)]),
);

/** To be asked once the memo knows of all changes but those of behaviors. */
function differsForAnyone(memo: LiveMemo, before: Version, now: Version): boolean {
  const [earlier, later] = [before.catalog.all('behavior'), now.catalog.all('behavior')];
  return (
    earlier.length !== later.length ||
    differences(before.catalog.unsound, now.catalog.unsound).some((key) => key.startsWith('behavior/')) ||
    earlier.some((behavior, i) => outsideOfBehavior(behavior) !== outsideOfBehavior(later[i]!)) ||
    // The field of an event may name a species or a trait, and so change its meaning though its text stays.
    earlier.some((behavior) => behavior.doc.get('events') && !memo.peek(DECLARE, behavior))
  );
}

/**
 * Tells the memo which topics differ between two versions. Behaviors and traits refer to one another in circles, so which of
 * them are checked again is settled here, before the first one is.
 */
export function outdate(memo: LiveMemo, before: Version, now: Version): void {
  const edited = <K extends FileKind>(kind: K) => differences(before.catalog.all(kind), now.catalog.all(kind));
  outdateSpecies(memo, before, now);
  for (const { id } of edited('world')) memo.change(NAME, bareId(id));
  for (const key of differences(before.catalog.unsound, now.catalog.unsound)) memo.change(NAME, bareId(key));
  for (const trait of edited('trait')) outdateHolder(memo, now.kinds, trait);
  if (differsForAnyone(memo, before, now)) memo.change(FIELDS, ANY);
  for (const behavior of edited('behavior')) outdateHolder(memo, now.kinds, behavior);

  const kept = new Set([...now.catalog.all('trait'), ...now.catalog.all('behavior')]);
  for (let count = Infinity; kept.size < count;) {
    count = kept.size;
    for (const holder of kept) {
      const declared = memo.peek(DECLARE, holder);
      if (declared && (holder.kind === 'trait' || memo.peek(CHECK, declared))) continue;
      kept.delete(holder);
      outdateHolder(memo, now.kinds, holder);
    }
  }
}
