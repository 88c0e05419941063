import { checkPacks, ContentError, defaultLimits, type LoadOptions, type PackFiles } from '#core';
import {
  bareId,
  buildCatalog,
  declarationsOf,
  decodeText,
  definitionsIn,
  homeOf,
  LoadMeter,
  ownLayers,
  Reporter,
  type Catalog,
  type Definition,
} from '#toolkit';
import { fileKey, packIdOf } from '../text/paths.ts';
import { formatJson, type Comments } from '../text/print.ts';
import { carryComments } from './comments.ts';
import { hiddenEdits, shortfalls } from './differences.ts';
import { patchFor } from './patch.ts';

/** Merged and valid against the schemas. The saved packs may well have the very mistake that the edits mend. */
function catalogOf(packs: readonly PackFiles[], options?: LoadOptions): Catalog {
  const reporter = new Reporter();
  const limits = { ...defaultLimits, ...options?.limits };
  const catalog = new LoadMeter(limits.workPerLoad).run(
    () => buildCatalog(packs, reporter, limits),
    ({ span }) => {
      throw new Error(`The packs are past the limit "workPerLoad", most of all through ${span.source.path}.`);
    },
  );
  if (reporter.errorCount) throw new ContentError(reporter.diagnostics.filter(({ severity }) => severity === 'error'));
  return catalog;
}

const keyOf = ({ kind, id }: Pick<Definition, 'kind' | 'id'>): string => `${kind}/${id}`;
const definitionsOf = (catalog: Catalog): Map<string, Definition> =>
  new Map(definitionsIn(catalog).map((found) => [keyOf(found), found]));
const sourcesOf = (definition: Definition | undefined) =>
  definition ? ownLayers(definition).map(({ span }) => span.source) : [];

/** The text of each file, by its `fileKey`. */
const textsOf = (packs: readonly PackFiles[]): Map<string, string> =>
  new Map(
    packs.flatMap((pack) => {
      const id = packIdOf(pack);
      return Object.entries(pack.files).map(([path, data]) => [fileKey({ pack: id, path }), decodeText(data)] as const);
    }),
  );

/** A patch is made against what it will meet: so parents come before children, behaviors before species, and worlds before scenarios. */
const stageOf = ({ kind, ancestors }: Definition): number =>
  ancestors.length + (kind === 'species' || kind === 'scenario' ? defaultLimits.depth + 1 : 0);

/**
 * A mod that, loaded after `original`, has the effect of `edited`: a patch for each changed definition, and a copy of
 * each new one. The mod is then loaded and compared with `edited`, and `left` says in words all that it does not carry.
 * @throws ContentError if either side has errors, or the mod would not load.
 */
export function editsAsMod(
  original: readonly PackFiles[],
  edited: readonly PackFiles[],
  modId: string,
  options?: LoadOptions,
): { mod: PackFiles; left: string[] } {
  const [base, goal] = [catalogOf(original, options), catalogOf(edited, options)];
  const [before, after] = [definitionsOf(base), definitionsOf(goal)];
  const [oldTexts, newTexts] = [textsOf(original), textsOf(edited)];
  const touched = new Set(
    [...oldTexts.keys(), ...newTexts.keys()].filter((key) => oldTexts.get(key) !== newTexts.get(key)),
  );
  const filesOf = (one: Definition) => [before, after].flatMap((side) => sourcesOf(side.get(keyOf(one))));
  const changed = [...after.values()].filter((now) => filesOf(now).some((source) => touched.has(fileKey(source))));

  // It requires what it patches, whoever else patches that, and what those can refer to.
  const needed = new Set(changed.flatMap(filesOf).map(({ pack }) => pack));
  const requires = base.packs.filter(({ id }) => needed.has(id)).map(({ id, version }) => [id, `^${version}`] as const);
  const manifest = { format: 1, id: modId, version: '1.0.0', requires: Object.fromEntries(requires) };
  const mod: PackFiles = { name: modId, files: { 'pack.json': formatJson(manifest) } };
  const left: string[] = [];
  const unheard = new Set(touched);
  const account = (definition: Definition, notes: readonly string[], text?: string): void => {
    const { path } = homeOf(definition).span.source;
    if (text) mod.files[path in mod.files ? path.replace('/', `/${definition.pack}/`) : path] = text;
    if (text || notes.length > 0) for (const source of filesOf(definition)) unheard.delete(fileKey(source));
    left.push(...notes);
  };

  for (const old of before.values())
    if (!after.has(keyOf(old))) account(old, [`A mod cannot delete or rename the ${old.kind} "${old.id}".`]);
  for (const now of changed) if (!before.has(keyOf(now))) account(now, [], homeOf(now).span.source.text);

  const patched = changed.filter((now) => before.has(keyOf(now)));
  for (const stage of [...new Set(patched.map(stageOf))].sort((a, b) => a - b)) {
    const catalog = buildCatalog([...original, mod], new Reporter(), { ...defaultLimits, ...options?.limits });
    const current = definitionsOf(catalog);
    for (const now of patched.filter((one) => stageOf(one) === stage)) {
      const old = before.get(keyOf(now))!;
      const definition = current.get(keyOf(now)) ?? old;
      const patch = { patches: now.id, ...patchFor({ catalog, definition }, { catalog: goal, definition: now }) };
      const comments: Comments = [];
      const lost = sourcesOf(now)
        .filter((source) => touched.has(fileKey(source)))
        .flatMap((source) =>
          carryComments(source.path, oldTexts.get(fileKey(source)) ?? '{}', source.text, patch, comments),
        );
      const isWorthAFile = Object.keys(patch).length > 1 || comments.length > 0;
      account(now, [...hiddenEdits(old, now), ...lost], isWorthAFile ? formatJson(patch, comments) : undefined);
    }
  }

  const { content, diagnostics } = checkPacks([...original, mod], options);
  if (!content) throw new ContentError(diagnostics.filter(({ severity }) => severity === 'error'));
  const { catalog } = declarationsOf(content);
  const result = definitionsOf(catalog);
  for (const [key, now] of after) {
    const definition = result.get(before.has(key) ? key : keyOf({ ...now, id: `${modId}:${bareId(now.id)}` }))!;
    account(now, shortfalls({ catalog, definition }, { catalog: goal, definition: now }));
  }
  for (const key of unheard)
    left.push(`The edits to ${key.replace(':', '/')}: they change nothing that a patch can hold.`);
  return { mod, left };
}
