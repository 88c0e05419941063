import type { Content, LoadOptions, PackFiles } from '#core';
import {
  bareId,
  FROM_GAME,
  indexPacks,
  locate,
  homeOf,
  placeKey,
  Reporter,
  symbolsOf,
  type Definition,
  type FileKind,
  type Location,
  type Mention,
  type Span,
  type SymbolIndex,
} from '#toolkit';
import { findDefinition } from '../packs/origin.ts';

/** The definition that an id stands for. */
export const definitionOf = ({ means: [meant] }: Mention): Definition | undefined =>
  meant?.is === 'definition' ? meant.definition : undefined;

/** Where other files name a definition. Its own file may be the broken one, which the index has left out. */
export function spansNaming({ catalog, allMentions }: SymbolIndex, kind: FileKind, id: string): Span[] {
  const definition = catalog.resolve([kind], id, FROM_GAME, new Reporter());
  const own = definition && homeOf(definition).span.source;
  const spellings = [id, bareId(id)].flatMap((spelling) => [spelling, `${kind}/${spelling}`]);
  const namesIt = (mention: Mention): boolean =>
    definitionOf(mention) === definition &&
    (definition
      ? mention.within.source !== own
      : !!mention.kinds?.includes(kind) && spellings.includes(mention.written));
  return [...new Map(allMentions.filter(namesIt).map(({ span }) => [placeKey(span), span])).values()];
}

/**
 * Where other files name a definition: what deleting it would break. Given packs in place of content, it answers while
 * they have errors; `options` are then those of loading them.
 */
export function referencesTo(
  source: Content | readonly PackFiles[],
  kind: FileKind,
  id: string,
  options?: LoadOptions,
): Location[] {
  if (!('behaviors' in source)) return spansNaming(indexPacks(source, options), kind, id).map(locate);
  const symbols = symbolsOf(source);
  return spansNaming(symbols, kind, findDefinition(symbols.catalog, kind, id).id).map(locate);
}
