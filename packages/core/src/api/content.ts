import type { PackFiles } from '../catalog/catalog.ts';
import { checkModel, FROM_GAME } from '../check/model.ts';
import { ContentError } from '../diagnostics/format.ts';
import { Reporter, type Diagnostic } from '../diagnostics/reporter.ts';
import { defaultLimits, type Limits } from '../limits.ts';
import { isRecord } from '../model/literal.ts';
import type { Model } from '../model/model.ts';
import { readPack, type PackSource } from '../source/read-pack.ts';
import { vocabularyWith } from '../words/vocabulary.ts';
import { wordOf, type GameWord } from './game-word.ts';
import type { Content } from './types.ts';
import { nearest } from '../diagnostics/suggest.ts';
import { strayKeys } from './options.ts';

export interface LoadOptions {
  /** The game's own words, from `defineWord`. */
  words?: readonly GameWord[];
  limits?: Partial<Limits>;
  /** Stops the downloads, and the loading then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Milliseconds that a server may stay silent, before or during its answer. Default 30,000; `Infinity` for no end. */
  timeout?: number;
}

const OPTIONS = ['words', 'limits', 'signal', 'timeout'];
const models = new WeakMap<Content, Model>();

export function modelOf(content: Content): Model {
  const model = models.get(content);
  if (!model) throw new TypeError('This is not content. Get it from "await loadContent(…)" or checkPacks().');
  return model;
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  const [first, second] = [`${a.pack}/${a.file}`, `${b.pack}/${b.file}`];
  return first === second ? a.offset - b.offset : first < second ? -1 : 1;
}

function limitsFrom(options: LoadOptions, reporter: Reporter): Limits {
  const limits = options.limits ?? {};
  // Callers hand on objects that hold options of their own too, so of these keys only a near miss is told.
  const misspelt = Object.keys(options).filter((key) => nearest(key, OPTIONS) !== undefined);
  const problems = [
    ...strayKeys('There is no option', Object.fromEntries(misspelt.map((key) => [key, true])), OPTIONS),
    ...strayKeys('There is no limit', limits, Object.keys(defaultLimits)),
  ];
  if (problems.length > 0) reporter.warning('unknown-option', problems.join(' '), FROM_GAME);
  return { ...defaultLimits, ...limits };
}

/** Checks packs that are already read. There is `content` unless a diagnostic is an error. */
export function checkPacks(
  packs: readonly PackFiles[],
  options: LoadOptions = {},
): { content?: Content; diagnostics: Diagnostic[] } {
  if (!isRecord(options as unknown))
    throw new TypeError('The second argument holds options. Give several packs as one list.');
  const reporter = new Reporter();
  const model = checkModel(
    packs,
    reporter,
    limitsFrom(options, reporter),
    vocabularyWith((options.words ?? []).map(wordOf)),
  );
  const diagnostics = reporter.diagnostics.sort(byPlace);
  if (!model) return { diagnostics };
  const content = {
    packs: model.catalog.packs,
    warnings: diagnostics,
    worlds: [...model.worlds.keys()],
    species: [...model.species.keys()],
    behaviors: [...model.behaviors.keys()],
    traits: model.catalog.all('trait').map(({ id }) => id),
  };
  models.set(content, model);
  return { content, diagnostics };
}

/** Reads and checks packs. Throws a `ContentError`, with every diagnostic, if any is an error. */
export async function loadContent(
  sources: PackSource | readonly PackSource[],
  options: LoadOptions = {},
): Promise<Content> {
  const list = (Array.isArray(sources) ? sources : [sources]) as PackSource[];
  const { content, diagnostics } = checkPacks(
    await Promise.all(list.map((source) => readPack(source, options))),
    options,
  );
  if (!content) throw new ContentError(diagnostics);
  return content;
}
