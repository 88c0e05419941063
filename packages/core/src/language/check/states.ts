import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Span } from '../../base/diagnostics/span.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import { show } from '../../packs/document/build.ts';
import type { Doc } from '../../packs/document/doc.ts';
import { importHint } from '../../packs/document/xstate-spellings.ts';
import type * as Schema from '../../packs/schema/behavior.ts';
import { useAround, type Chart, type State, type StateTree } from '../model/chart.ts';
import type { Checker } from './checker.ts';
import { checkStateType } from './state-type.ts';
import { isStateId, isStateName } from './targets.ts';
import { findUsed, noteOfUse } from './used-behavior.ts';

/** A tree whose states are still being added. */
interface Growing<K extends 'behavior' | 'world' = 'behavior' | 'world'> extends StateTree {
  readonly definition: Definition<K>;
  readonly states: State[];
  readonly named: Map<string, State[]>;
  isCut: boolean;
}

const treeFrom = <K extends 'behavior' | 'world'>(definition: Definition<K>, root: State): Growing<K> => ({
  definition,
  root,
  states: [root],
  named: new Map(),
  isCut: false,
});

/** `used` is the file of the behavior that it uses. */
function newState(key: string, doc: Doc<Schema.State>, parent: State | undefined, used?: Doc<Schema.State>) {
  const { type, states = {} } = (used ?? doc).value;
  const path = parent?.parent ? `${parent.path}.${key}` : key;
  const tags = [doc, used].flatMap((each) => each?.value.tags ?? []);
  spend(500 + 2 * path.length + tags.reduce((sum, tag) => sum + 60 + tag.length, 0), doc.span);
  return {
    key,
    path,
    type: type && type !== 'compound' ? type : Object.keys(states).length > 0 ? 'compound' : 'atomic',
    parent,
    children: [],
    initial: [],
    deep: doc.value.history === 'deep',
    error: !used && type === 'final' && doc.value.error === true,
    use: undefined,
    tags,
    entry: [],
    freshEntry: [],
    exit: [],
    onRemove: [],
    tick: [],
    lateTick: [],
    claim: undefined,
    invoke: undefined,
    delays: [],
    ruleClocks: [],
    cools: [],
    transitions: [],
    doc,
  } satisfies Omit<State, 'index' | 'clock'>;
}

function checkNames({ reporter }: Checker, { named, definition }: Growing, state: State): void {
  const { key, path, doc } = state;
  const refuse = (message: string, span: Span) =>
    reporter.error('bad-name', message + importHint(reporter, span), span);
  const instead = (name: string) =>
    name && ` Write ${show(name.replace(/[.#]/g, '_'))}, here and wherever it is named.`;
  if (!isStateName(key))
    refuse(`The name of a state cannot be empty, hold "." or start with "#".${instead(key)}`, doc.keySpan);
  const id = doc.get('id');
  if (!id) return;
  const holder = named.get(`#${id.value}`)?.[0];
  if (holder) reporter.error('duplicate-id', `"${holder.path}" already has the id "${id.value}".`, id.span);
  else if (!isStateId(id.value)) {
    const isPath = id.value === `${bareId(definition.id)}.${path}`;
    const remedy = isPath
      ? ` Take it out. The target ${show(`#${id.value}`)} finds this state without it.`
      : instead(id.value);
    refuse(`The id of a state cannot be empty, or hold "." or "#".${remedy}`, id.span);
  } else named.set(`#${id.value}`, [state]);
}

/** Adds paths, keys and tags to the ids. The key of a used behavior's state counts only where the name is free. */
function nameStates({ definition, root, states, named }: Growing): void {
  spend(40 * states.length);
  for (const id of [definition.id, ...definition.ancestors])
    if (!named.has(`#${bareId(id)}`)) named.set(`#${bareId(id)}`, [root]);
  const pathOf = ({ path }: State): string => (root.parent ? path.slice(root.path.length + 1) : path);
  const paths = new Set(states.map(pathOf));
  const name = (text: string, state: State) => named.get(text)?.push(state) ?? named.set(text, [state]);
  const below = states.slice(1);
  const isOwn = (state: State): boolean => useAround(state) === root.use;
  for (const state of below) named.set(pathOf(state), [state]);
  for (const state of states) {
    if (state !== root && isOwn(state) && !paths.has(state.key)) name(state.key, state);
    for (const tag of state.tags) name(tag, state);
  }
  for (const state of below.filter((each) => !isOwn(each) && !named.has(each.key))) name(state.key, state);
}

/** The tree of states, with those of the behaviors that it uses, but without their actions and transitions. */
export function checkStates(checker: Checker, definition: Definition<'behavior' | 'world'>): Chart {
  const { reporter, limits } = checker;
  const top = definition.doc.as<Schema.State>();
  const chart = treeFrom(definition, Object.assign(newState('', top, undefined), { index: 0, clock: 0 }));
  const trees: Growing[] = [chart];
  const noting = (tree: StateTree, check: () => void) => reporter.noting(noteOfUse(definition, tree), check);

  function cut(within: readonly Growing[], message: string): void {
    for (const tree of within) tree.isCut = true;
    reporter.noting('', () => reporter.error('limit', message, definition.doc.span));
  }

  /** `within` are the trees that hold `parent`'s children, outermost first. Returns the first clock that is left free. */
  function addChildren(parent: State, within: readonly Growing[], depth: number): number {
    const used = parent.use?.definition.doc.as<Schema.State>();
    const delays = [parent.doc, used].flatMap((each) => each?.get('after')?.entries() ?? []);
    const first = parent.clock + 1 + delays.length;
    let free = first;
    for (const [key, doc] of (used ?? parent.doc).get('states')?.entries() ?? []) {
      if (chart.states.length > limits.states)
        cut(within, `More than ${limits.states} states in one behavior (the limit "states").`);
      else if (within.length > 1 && depth >= limits.depth)
        cut(
          within,
          `With the behaviors that it uses, states are nested more than ${limits.depth} deep (the limit "depth").`,
        );
      else free = Math.max(free, add(key, doc, parent, parent.type === 'parallel' ? free : first, within, depth + 1));
    }
    return free;
  }

  function add(
    key: string,
    doc: Doc<Schema.State>,
    parent: State,
    clock: number,
    within: readonly Growing[],
    depth: number,
  ): number {
    const used = findUsed(checker, doc, within);
    const index = chart.states.length;
    const state: State = Object.assign(newState(key, doc, parent, used?.doc.as()), { index, clock });
    parent.children.push(state);
    for (const { states } of within) states.push(state);
    checkNames(checker, within.at(-1)!, state);
    if (!used) return addChildren(state, within, depth);
    const use = (state.use = { ...treeFrom(used, state), initials: new Map() });
    trees.push(use);
    return reporter.noting(noteOfUse(definition, use), () => addChildren(state, [...within, use], depth));
  }

  const clocks = addChildren(chart.root, [chart], 0);
  trees.forEach(nameStates);
  if (!chart.isCut) {
    for (const state of chart.states) {
      const tree = state.use ?? useAround(state) ?? chart;
      noting(tree, () => checkStateType(checker, tree, state));
    }
  }
  return { ...chart, transitions: [], withOnRemove: [], clocks };
}
