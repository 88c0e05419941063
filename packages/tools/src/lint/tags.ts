import { bareId, didYouMean, nodesOf, type Behavior, type Code, type Model } from '#toolkit';
import { literalsIn } from '../authoring/literals.ts';
import type { Notes } from './notes.ts';
import type { Variant } from './numbers.ts';
import { callsWord, isBuiltIn } from './terms.ts';
import { textsOf, type Written } from './texts.ts';

function tagsInScenarios({ catalog, vocabulary }: Model): Written[] {
  if (!vocabulary.get('hasTag')?.every(isBuiltIn)) return [];
  return catalog
    .all('scenario')
    .flatMap(({ doc }) => doc.get('expect')?.items() ?? [])
    .flatMap((expectation) => expectation.get('holds') ?? [])
    .flatMap(({ value, span }) => literalsIn(value, span))
    .filter(({ word, position }) => word === 'hasTag' && position === 1);
}

function hintFor(tag: string, tags: ReadonlySet<string>, { behaviors, catalog }: Model): string {
  if ([...behaviors.values()].some(({ chart }) => chart.named.has(tag)))
    return ` To test a state or its tag, write matches(…, '${tag}').`;
  const kinds = [...catalog.all('species'), ...catalog.all('behavior'), ...catalog.all('trait')];
  const isKind = kinds.some(({ id }) => bareId(id) === tag);
  return didYouMean(tag, tags) || (isKind ? ` To test a creature's kind, write is(…, '${tag}').` : '');
}

/** Warns where `hasTag` asks for a tag that no species has. */
export function checkTags(
  model: Model,
  codes: ReadonlyMap<Behavior, ReadonlySet<Code>>,
  variants: ReadonlyMap<Behavior, readonly Variant[]>,
  notes: Notes,
): void {
  if (model.species.size === 0) return;
  const tags = new Set([...model.species.values()].flatMap((species) => species.tags));
  const asked = [...codes].flatMap(([behavior, own]) =>
    [...own].flatMap((code) =>
      nodesOf(code.expr).flatMap((node) =>
        callsWord(node, 'hasTag') ? textsOf(node.args[1]!, code, variants.get(behavior) ?? []) : [],
      ),
    ),
  );
  for (const { text, span } of [...asked, ...tagsInScenarios(model)])
    if (!tags.has(text))
      notes.warn('unknown-tag', `No species has the tag "${text}".${hintFor(text, tags, model)}`, span);
}
