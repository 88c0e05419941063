// What a mod fails to reproduce is found by looking at its result, so that no kind of edit needs to be foreseen.
import { bareId, isRecord, ownLayers, without, type Definition } from '#toolkit';
import { same } from '../text/diff.ts';
import { docAt } from '../text/paths.ts';
import { fieldsOn, settingsOf, SORTS, stageOf, type Sort, type Version } from './patch.ts';

/** Tables whose order has an effect on a run: on who is first, or on who draws which chance. */
const ORDERED = new Set(['vars', 'args', 'after', 'terrains', 'default']);

const at = (value: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(value, key) ? value[key] : undefined;

interface Difference {
  path: string[];
  /** Whether only the order of its keys differs. */
  isOrder?: boolean;
}

/** The deepest keys at which two values differ. A list counts as one value. */
function differences(a: unknown, b: unknown, path: string[] = [], isOrdered = false): Difference[] {
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length)
    return a.some((item, i) => differences(item, b[i]).length > 0) ? [{ path }] : [];
  if (!isRecord(a) || !isRecord(b)) return a === b ? [] : [{ path }];
  const shared = (one: object, other: object) => Object.keys(one).filter((key) => Object.hasOwn(other, key));
  const inside = [...new Set([...Object.keys(a), ...Object.keys(b)])].flatMap((key) =>
    differences(
      at(a, key),
      at(b, key),
      [...path, key],
      ORDERED.has(key) || (key === 'states' && a.type === 'parallel'),
    ),
  );
  return isOrdered && !same(shared(a, b), shared(b, a)) ? [{ path, isOrder: true }, ...inside] : inside;
}

/** What the settings of a species or a trait come to. A trait's mean what they do to each species that both sides have. */
function settingsEffect({ catalog, definition }: Version, other: Version): object {
  const shared = new Set(other.catalog.all('species').map(({ id }) => id));
  const blends =
    definition.kind === 'species'
      ? [fieldsOn(catalog, definition)]
      : catalog.all('species').flatMap((one) => (shared.has(one.id) ? [fieldsOn(catalog, one, definition)] : []));
  const tableOf = (sort: Sort) => {
    const settings = settingsOf(definition, sort);
    const names = [...settings.keys(), ...settingsOf(other.definition, sort).keys()].sort();
    return names.map((name) => {
      const values = blends.flatMap((fields) => fields[sort].get(name) ?? []);
      // One that no species has is taken as last written.
      return [name, values.length > 0 ? values : [settings.get(name)?.at(-1)]] as const;
    });
  };
  return Object.fromEntries(SORTS.map((sort) => [sort, Object.fromEntries(tableOf(sort))]));
}

/** What a definition comes to, however its files say it, as far as that may differ from `other`. */
function effectOf(version: Version, other: Version): unknown {
  const { kind, doc } = version.definition;
  const own = without(doc, '$schema').value as object;
  if (kind === 'scenario') return { ...own, ...stageOf(version) };
  if (kind !== 'species' && kind !== 'trait') return own;
  const written = ({ definition }: Version) => SORTS.map((sort) => Object.fromEntries(settingsOf(definition, sort)));
  return same(written(version), written(other)) ? own : { ...own, ...settingsEffect(version, other) };
}

const titleOf = ({ kind, id }: Definition): string => `the ${kind} "${bareId(id)}"`;

/** In words, where a definition under the mod is not what was wanted. */
export function shortfalls(got: Version, wanted: Version): string[] {
  const title = titleOf(wanted.definition);
  return differences(effectOf(got, wanted), effectOf(wanted, got)).map(({ path, isOrder }) =>
    isOrder
      ? `The order of "${path.join('.')}" in ${title}: a patch cannot reorder keys, and adds its own at the end.`
      : `The change to "${path.join('.')}" in ${title}: no patch comes to the same.`,
  );
}

/** In words, the edits to a definition's files that show nowhere, since a later patch sets the same value. */
export function hiddenEdits(old: Definition, now: Definition): string[] {
  const layers = ownLayers(now);
  return layers.flatMap((layer, index) => {
    const { pack, path: file } = layer.span.source;
    const before = ownLayers(old).find(({ span: { source } }) => source.pack === pack && source.path === file);
    return differences(before?.value ?? layer.value, layer.value).flatMap(({ path }) => {
      const hider = layers.slice(index + 1).findLast((patch) =>
        path.some((_, depth) => {
          const written = docAt(patch, path.slice(0, depth + 1));
          return written && !isRecord(written.value);
        }),
      );
      const { pack: by } = hider?.span.source ?? {};
      return by ? [`The change to "${path.join('.')}" in ${titleOf(now)}: the pack "${by}" overrides it.`] : [];
    });
  });
}
