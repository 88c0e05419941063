// How files name a state: by its dotted path, its key or its id, as a target, or by changing it.
import { ownLayers, type Behavior, type Mention, type Span, type State, type SymbolIndex } from '#toolkit';
import { findDefinition } from '../packs/origin.ts';
import { docAt, type Path } from './text/paths.ts';

export const filePath = (path: string): Path => (path ? path.split('.').flatMap((key) => ['states', key]) : []);
export const parentOf = (path: string): string => path.replace(/\.?[^.]*$/, '');
export const keyOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
/** The rest of `path` below `outer`, if it is below it. */
export const below = (path: string, outer: string): string | undefined =>
  !outer ? path || undefined : path.startsWith(`${outer}.`) ? path.slice(outer.length + 1) : undefined;
export const stateAt = ({ chart }: Behavior, path: string): State | undefined =>
  chart.states.find((state) => state.path === path);

/** A behavior and all that extend it. */
export const familyOf = ({ behaviors }: SymbolIndex, id: string): Behavior[] =>
  [...behaviors.values()].filter((behavior) => behavior.id === id || behavior.definition.ancestors.includes(id));

/** The furthest ancestor of a behavior that has a state, or else the behavior itself. */
export function declarationOf(symbols: SymbolIndex, behaviorId: string, path: string): { top: Behavior; state: State } {
  const { id, ancestors } = findDefinition(symbols.catalog, 'behavior', behaviorId);
  const line = [id, ...ancestors].map((one) => symbols.behaviors.get(one)!);
  if (!path || !stateAt(line[0]!, path)) throw new Error(`Behavior "${id}" has no state "${path}".`);
  const top = line.findLast((behavior) => stateAt(behavior, path))!;
  return { top, state: stateAt(top, path)! };
}

interface StateMention {
  mention: Mention;
  state: State;
  /** Whether it can mean no other state, and only in behaviors of the family. */
  isAlone: boolean;
}

const isWithin = (state: State, path: string): boolean => state.path === path || below(state.path, path) !== undefined;

/** Where a family's states from `path` down are named, other than as targets or by a tag. */
export function mentionsOfState(
  { allMentions }: SymbolIndex,
  family: readonly Behavior[],
  path: string,
): StateMention[] {
  const ids = new Set(family.map(({ id }) => id));
  return allMentions.flatMap((mention) => {
    const { among, written, means } = mention;
    const meanings = among === 'state' ? means.filter((meaning) => meaning.is === 'state') : [];
    const named = meanings.find(
      ({ state, behavior }) =>
        ids.has(behavior!.id) &&
        isWithin(state, path) &&
        [state.path, state.key, `#${state.doc.value.id}`].includes(written),
    )?.state;
    if (!named) return [];
    const isAlone = meanings.every(({ state, behavior }) => state.path === named.path && ids.has(behavior!.id));
    return [{ mention, state: named, isAlone }];
  });
}

/** Where the states of a family from `path` down are named, led to from outside, or changed by a child or a patch. */
export function spansOfState(symbols: SymbolIndex, family: readonly Behavior[], path: string): Span[] {
  const files = family.flatMap(({ definition }) => ownLayers(definition));
  const ways = family
    .flatMap(({ chart }) => chart.transitions)
    .filter(({ source, targets }) => !isWithin(source, path) && targets.some((target) => isWithin(target, path)))
    .map(({ doc }) => (docAt(doc, ['target']) ?? doc).span)
    .filter(({ source }) => files.some(({ span }) => span.source === source));
  const keys = files
    .flatMap((layer) => [
      docAt(layer, filePath(path)),
      [docAt(layer, [...filePath(parentOf(path)), 'initial'])].find((initial) => initial?.value === keyOf(path)),
    ])
    .flatMap((doc) => doc?.keySpan ?? []);
  return [...mentionsOfState(symbols, family, path).map(({ mention }) => mention.span), ...ways, ...keys];
}
