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
} from '#toolkit';
import { findDefinition } from '../packs/origin.ts';

/** The definition that an id stands for. */
export const definitionOf = ({ means: [meant] }: Mention): Definition | undefined =>
  meant?.is === 'definition' ? meant.definition : undefined;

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
  const isContent = 'behaviors' in source;
  const { catalog, allMentions } = isContent ? symbolsOf(source) : indexPacks(source, options);
  const definition = isContent
    ? findDefinition(catalog, kind, id)
    : catalog.resolve([kind], id, FROM_GAME, new Reporter());
  const own = definition && homeOf(definition).span.source;
  // If its own file is the broken one, the ids that name it stand for nothing.
  const spellings = [id, bareId(id)].flatMap((spelling) => [spelling, `${kind}/${spelling}`]);
  const namesIt = (mention: Mention): boolean =>
    definitionOf(mention) === definition &&
    (definition
      ? mention.within.source !== own
      : !!mention.kinds?.includes(kind) && spellings.includes(mention.written));
  const places = new Map(allMentions.filter(namesIt).map(({ span }) => [placeKey(span), span]));
  return Array.from(places.values(), locate);
}
