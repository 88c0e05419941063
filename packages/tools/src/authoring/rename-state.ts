import type { Content } from '#core';
import {
  fieldOf,
  firstWritten,
  declarationsOf,
  homeOf,
  symbolsOf,
  type Behavior,
  type Doc,
  type Mention,
  type State,
} from '#toolkit';
import { findDefinition } from '../packs/origin.ts';
import { ChangeSet, insideOf, type FileChange } from './changes.ts';
import { insertValue, moveValue, removeValue, renameKey, setValue } from './text/edit-text.ts';
import { docAt, valueAt, type Path } from './text/paths.ts';
import type { RenameOptions } from './rename-definition.ts';

const filePath = (path: string): Path => (path ? path.split('.').flatMap((key) => ['states', key]) : []);
const parentOf = (path: string): string => path.replace(/\.?[^.]*$/, '');
const keyOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
/** The rest of `path` below `outer`, if it is below it. */
const below = (path: string, outer: string): string | undefined =>
  !outer ? path || undefined : path.startsWith(`${outer}.`) ? path.slice(outer.length + 1) : undefined;
const stateAt = ({ chart }: Behavior, path: string): State | undefined =>
  chart.states.find((state) => state.path === path);

/** The state that a mention names by its path or its own key, if it can mean no other, and only in behaviors of `family`. */
function stateMeant({ among, written, means }: Mention, family: ReadonlySet<string>): State | undefined {
  const states = among === 'state' ? means.filter((meaning) => meaning.is === 'state') : [];
  const named = states.find(({ state }) => state.path === written || state.key === written)?.state;
  const isAlone = states.every(({ state, behavior }) => state.path === named?.path && family.has(behavior!.id));
  return isAlone ? named : undefined;
}

/** Spells each target of a behavior for the paths that `moved` gives. One that no relative path reaches gets an id. */
function respellTargets({ chart }: Behavior, moved: (path: string) => string, changes: ChangeSet): void {
  const ids = new Map<State, string>();
  function idOf(state: State): string {
    const own = state.doc.get('id')?.value ?? ids.get(state);
    if (own) return own;
    let id = keyOf(moved(state.path));
    while (chart.named.has(`#${id}`) || [...ids.values()].includes(id)) id += '2';
    ids.set(state, id);
    changes.edit(firstWritten(state.doc).span.source, (text) => setValue(text, [...filePath(state.path), 'id'], id));
    return id;
  }
  function respell(written: Doc | undefined, source: State, target: State): void {
    if (typeof written?.value !== 'string') return;
    const [from, to] = [moved(source.path), moved(target.path)];
    if (from === source.path && to === target.path) return;
    let spelling: string | undefined;
    if (written.value[0] === '#') {
      const [id = '', ...rest] = written.value.split('.');
      if (rest.length === 0) return;
      const anchor = target.path.split('.').slice(0, -rest.length).join('.');
      spelling = below(to, moved(anchor)) && `${id}.${below(to, moved(anchor))}`;
    }
    const child = below(to, from) && `.${below(to, from)}`;
    spelling ??= child ?? (from ? below(to, parentOf(from)) : undefined) ?? `#${idOf(target)}`;
    changes.replace(insideOf(written), spelling);
  }
  const respellAll = (doc: Doc, source: State, targets: readonly State[]): void =>
    targets.forEach((target, i) => respell((fieldOf(doc, 'target') ?? doc).list()[i], source, target));
  for (const { doc, source, targets } of chart.transitions) respellAll(doc, source, targets);
  for (const state of chart.states) if (state.type === 'history') respellAll(state.doc, state, state.initial);
}

/** Moves the state within one file, and keeps `initial` pointing at a child. */
function moveInFile(written: string, state: State, to: string, parent: State): string {
  const [from, oldParent] = [filePath(state.path), filePath(state.parent!.path)];
  const initial = [...oldParent, 'initial'];
  let text = written;
  if (valueAt(text, initial) === state.key) {
    const others = state.parent!.children.filter((child) => child !== state && child.type !== 'history');
    const heir = others.find(({ path }) => below(to, path)) ?? others[0];
    text = setValue(text, initial, parent === state.parent ? keyOf(to) : heir?.key);
  }
  if (valueAt(text, from) === undefined) return text;
  if (parent === state.parent) return renameKey(text, from, keyOf(to));
  const firstChild = [...filePath(parent.path), 'initial'];
  if (parent.type === 'atomic' && valueAt(text, firstChild) === undefined)
    text = insertValue(text, firstChild, keyOf(to));
  text = moveValue(text, from, filePath(to));
  return state.parent!.children.length > 1 ? text : removeValue(text, [...oldParent, 'states']);
}

/**
 * Gives a state another dotted path, which renames it, nests it or lifts it out. That happens in the behavior that
 * declares it, in all that extend or patch that one, and in whatever names the state.
 */
export function renameState(
  content: Content,
  behaviorId: string,
  from: string,
  to: string,
  { remember = true }: RenameOptions = {},
): FileChange[] {
  const model = declarationsOf(content);
  const { id, ancestors } = findDefinition(model.catalog, 'behavior', behaviorId);
  const line = [id, ...ancestors].map((one) => model.behaviors.get(one)!);
  if (!from || !stateAt(line[0]!, from)) throw new Error(`Behavior "${id}" has no state "${from}".`);
  if (from === to) return [];
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_ -]*$/u.test(keyOf(to)))
    throw new Error(`"${keyOf(to)}" cannot name a state. Use letters, digits, - and _.`);
  if (below(to, from)) throw new Error(`State "${from}" cannot be moved into itself.`);
  const top = line.findLast((behavior) => stateAt(behavior, from))!;
  const family = [
    top,
    ...[...model.behaviors.values()].filter(({ definition }) => definition.ancestors.includes(top.id)),
  ];
  const parent = stateAt(top, parentOf(to));
  if (!parent || parent.type === 'final' || parent.type === 'history')
    throw new Error(`Behavior "${top.id}" has no state "${parentOf(to)}" that can hold others.`);
  const clash = family.find((behavior) => stateAt(behavior, to));
  if (clash) throw new Error(`Behavior "${clash.id}" has a state "${to}" already.`);

  const moved = (path: string): string =>
    path === from ? to : below(path, from) ? `${to}.${below(path, from)}` : path;
  const changes = new ChangeSet();
  for (const behavior of family) respellTargets(behavior, moved, changes);
  const ids = new Set(family.map((behavior) => behavior.id));
  for (const mention of symbolsOf(content).allMentions) {
    const state = stateMeant(mention, ids);
    if (!state) continue;
    const { written, span } = mention;
    const path = moved(state.path);
    const unique =
      written !== state.path && !family.some(({ chart }) => keyOf(path) !== written && chart.named.has(keyOf(path)));
    if (path !== state.path) changes.replace(span, unique ? keyOf(path) : path);
  }
  const state = stateAt(top, from)!;
  const inherited = top.definition.layers.indexOf(homeOf(top.definition));
  const layers = new Set(family.flatMap(({ definition }) => definition.layers.slice(inherited)));
  for (const { span } of layers) changes.edit(span.source, (text) => moveInFile(text, state, to, parent));

  // Older names follow it too, so that each leads to a state that exists.
  for (const layer of layers) {
    const olds = Object.entries((docAt(layer, ['renames', 'states'])?.value ?? {}) as Record<string, string | null>);
    const own = remember && layer === homeOf(top.definition);
    const entries = [...olds, ...(own ? [[from, to] as const] : [])].filter(([old]) => old !== to);
    const states = Object.fromEntries(entries.map(([old, now]) => [old, now && moved(now)]));
    if (entries.length) changes.edit(layer.span.source, (text) => setValue(text, ['renames', 'states'], states));
    else if (olds.length)
      changes.edit(layer.span.source, (text) =>
        removeValue(text, docAt(layer, ['renames', 'vars']) ? ['renames', 'states'] : ['renames']),
      );
  }
  return changes.done();
}
