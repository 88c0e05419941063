import { ContentError, defaultLimits, type PackFiles } from '#core';
import {
  buildCatalog,
  fieldOf,
  fieldsOf,
  FOLDERS,
  isObject,
  ownLayers,
  Reporter,
  without,
  type Catalog,
  type Definition,
  type Doc,
} from '#toolkit';
import { diff, same } from './text/diff.ts';
import { formatJson } from './text/print.ts';

function catalogOf(packs: readonly PackFiles[]): Catalog {
  const reporter = new Reporter();
  const catalog = buildCatalog(packs, reporter, defaultLimits);
  if (reporter.errorCount) throw new ContentError(reporter.diagnostics.filter(({ severity }) => severity === 'error'));
  return catalog;
}

const keyOf = ({ kind, id }: Definition): string => `${kind}/${id}`;
const definitionsOf = (catalog: Catalog): Map<string, Definition> =>
  new Map([...FOLDERS.values()].flatMap((kind) => catalog.all(kind)).map((found) => [keyOf(found), found]));

const valuesOf = (docs: readonly Doc[]): unknown[] => docs.map(({ value }) => value);
const chainOf = (doc: Doc | undefined): unknown[] => (doc ? [...chainOf(doc.replaced), doc.value] : []);

/** What a species' field comes to on top of its behavior. */
function blended(catalog: Catalog, species: Definition<'species'>, sort: 'params' | 'vars', name: string): unknown {
  const reporter = new Reporter();
  const link = species.doc.get('behavior')!;
  const behavior = catalog.resolve(['behavior'], link.value, link.span, reporter);
  const traits = (species.doc.get('traits')?.items() ?? [])
    .flatMap(({ value, span }) => catalog.resolve(['trait'], value, span, reporter) ?? [])
    .map((trait) => ({ ...trait, whole: undefined }));
  return behavior && catalog.blend(behavior, species, traits, undefined, reporter)[sort].get(name)?.value;
}

function patchFor(current: Definition, wanted: Definition, catalogs: [Catalog, Catalog], left: string[]): object {
  const [old, now] = [current, wanted].map(({ doc }) => without(doc, '$schema').value);
  const patch = new Map(Object.entries((diff(old, now) ?? {}) as object));
  for (const sort of current.kind === 'species' || current.kind === 'trait' ? (['params', 'vars'] as const) : []) {
    const olds = fieldsOf(fieldOf(current.whole, sort));
    const nows = fieldsOf(fieldOf(wanted.whole, sort));
    const changes = [...new Set([...nows.keys(), ...olds.keys()])].flatMap((name): [string, unknown][] => {
      const latest = nows.get(name);
      const [had, has] = [chainOf(olds.get(name)), chainOf(latest)];
      if (same(had, has)) return [];
      if (!latest) return [[name, null]];
      if (same(had, has.slice(0, -1)) || !isObject(latest)) return [[name, latest.value]];
      if (current.kind === 'species') {
        const [from, to] = [current, wanted].map((one, i) =>
          blended(catalogs[i]!, one as Definition<'species'>, sort, name),
        );
        const change = diff(from, to, [sort, name]);
        return change === undefined ? [] : [[name, change]];
      }
      left.push(
        `The change to "${name}" in trait "${current.id}": a patch's operator adds to the old one and cannot replace it.`,
      );
      return [];
    });
    if (changes.length) patch.set(sort, Object.fromEntries(changes));
  }
  return Object.fromEntries(patch);
}

/**
 * A mod that, loaded after `original`, has the effect of `edited`: a patch for each changed definition, and a copy of
 * each new one. `left` says what no patch can do, such as deleting a definition.
 * @throws ContentError if either side has errors.
 */
export function editsAsMod(
  original: readonly PackFiles[],
  edited: readonly PackFiles[],
  modId: string,
): { mod: PackFiles; left: string[] } {
  const base = catalogOf(original);
  const goal = catalogOf(edited);
  const before = definitionsOf(base);
  const after = definitionsOf(goal);
  const left = [...before.values()]
    .filter((old) => !after.has(keyOf(old)))
    .map(({ kind, id }) => `A mod cannot delete or rename the ${kind} "${id}".`);
  for (const info of goal.packs) {
    const old = base.packs.find(({ id }) => id === info.id);
    if (old && !same(old, info)) left.push(`A mod cannot change the pack.json of "${info.id}".`);
  }

  const changed = [...after.values()].filter((now) => {
    const old = before.get(keyOf(now));
    return !old || !same(valuesOf(ownLayers(old)), valuesOf(ownLayers(now)));
  });
  // It requires what it patches, whoever else patches that, and what those can refer to.
  const needed = new Set(changed.flatMap((now) => ownLayers(now).map(({ span }) => span.source.pack)));
  const requires = base.packs.filter(({ id }) => needed.has(id)).map(({ id, version }) => [id, `^${version}`] as const);
  const manifest = { format: 1, id: modId, version: '1.0.0', requires: Object.fromEntries(requires) };
  const mod: PackFiles = { name: modId, files: { 'pack.json': formatJson(manifest) } };
  const add = (definition: Definition, text: string): void => {
    const { path } = ownLayers(definition)[0]!.span.source;
    mod.files[path in mod.files ? path.replace('/', `/${definition.pack}/`) : path] = text;
  };
  for (const now of changed) if (!before.has(keyOf(now))) add(now, ownLayers(now)[0]!.span.source.text);

  // Behaviors before species and parents before children, so that each patch is made against what it will meet.
  const stage = ({ kind, ancestors }: Definition): number => ancestors.length + (kind === 'species' ? 1000 : 0);
  const patched = changed.filter((now) => before.has(keyOf(now)));
  for (const level of [...new Set(patched.map(stage))].sort((a, b) => a - b)) {
    const catalog = buildCatalog([...original, mod], new Reporter(), defaultLimits);
    const current = definitionsOf(catalog);
    for (const now of patched.filter((one) => stage(one) === level)) {
      const patch = patchFor(current.get(keyOf(now)) ?? before.get(keyOf(now))!, now, [catalog, goal], left);
      if (Object.keys(patch).length) add(now, formatJson({ patches: now.id, ...patch }));
    }
  }
  catalogOf([...original, mod]);
  return { mod, left };
}
