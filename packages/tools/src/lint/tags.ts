import {
  bareId,
  didYouMean,
  parseArgument,
  spend,
  type Behavior,
  type Code,
  type Declarations,
  type SymbolIndex,
} from '#toolkit';
import type { Notes } from './notes.ts';
import type { Variant } from './numbers.ts';
import { textsOf, type Written } from './texts.ts';
import { nodesOf } from './walks.ts';

/** The texts that an expression gives to words as tags. */
const tagsIn = (code: Code, variants: readonly Variant[]): Written[] =>
  nodesOf(code.expr).flatMap((node) => {
    if (node.op !== 'word' || !node.word.tagArgument) return [];
    const { args, tagArgument } = node.word;
    const given = node.args[args.findIndex((argument) => parseArgument(argument).name === tagArgument)];
    return given ? textsOf(given, code, variants) : [];
  });

const conditionsIn = (symbols: SymbolIndex): Code[] =>
  symbols.catalog
    .all('scenario')
    .flatMap(({ doc }) => doc.get('expect')?.items() ?? [])
    .flatMap((expectation) => expectation.get('holds') ?? [])
    .flatMap(({ span }) => symbols.codesIn(span));

function hintFor(tag: string, tags: ReadonlySet<string>, { behaviors, catalog }: Declarations): string {
  spend(30 * (behaviors.size + catalog.all('species').length + catalog.all('trait').length));
  if ([...behaviors.values()].some(({ chart }) => chart.named.has(tag)))
    return ` To test a state or its tag, write matches(…, '${tag}').`;
  const kinds = [...catalog.all('species'), ...catalog.all('behavior'), ...catalog.all('trait')];
  const isKind = kinds.some(({ id }) => bareId(id) === tag);
  return didYouMean(tag, tags) || (isKind ? ` To test a creature's kind, write is(…, '${tag}').` : '');
}

/** Warns where a word asks for a tag that no species has. */
export function checkTags(
  model: Declarations,
  symbols: SymbolIndex,
  codes: ReadonlyMap<Behavior, ReadonlySet<Code>>,
  variants: ReadonlyMap<Behavior, readonly Variant[]>,
  notes: Notes,
): void {
  if (model.species.size === 0) return;
  const tags = new Set([...model.species.values()].flatMap((species) => species.tags));
  const asked = [
    ...[...codes].flatMap(([behavior, own]) => [...own].flatMap((code) => tagsIn(code, variants.get(behavior) ?? []))),
    ...conditionsIn(symbols).flatMap((code) => tagsIn(code, [])),
  ];
  for (const { text, span } of asked)
    if (!tags.has(text))
      notes.warn('unknown-tag', `No species has the tag "${text}".${hintFor(text, tags, model)}`, span);
}
