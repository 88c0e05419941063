import { didYouMean, nearest } from '../../base/diagnostics/suggest.ts';
import { spend, whileHintsLast } from '../../base/diagnostics/load-meter.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import type { Doc } from '../../packs/document/doc.ts';
import { isInside, type Chart, type State } from '../model/chart.ts';
import type { Checker } from './checker.ts';
import type * as Schema from '../../packs/schema/behavior.ts';

function descend(from: State | undefined, keys: readonly string[]): State | undefined {
  return keys.reduce((state, key) => {
    spend(state?.children.length ?? 0);
    return state?.children.find((child) => child.key === key);
  }, from);
}

/** The state that a target names from `source`, as XState reads it. */
export function findTarget(chart: Chart, source: State, target: string): State | undefined {
  spend(50 + 4 * target.length);
  const [head = '', ...rest] = target.split('.');
  if (head.startsWith('#')) return descend(chart.named.get(head)?.[0], rest);
  return head === '' ? descend(source, rest) : descend(source.parent, [head, ...rest]);
}

/** The shortest way to write `state` as a target of `source`. */
function spelling(chart: Chart, source: State, state: State): string {
  const below = (ancestor: State) => state.path.slice((ancestor.path && ancestor.path.length + 1) || 0);
  if (isInside(state, source)) return `.${below(source)}`;
  if (source.parent && isInside(state, source.parent)) return below(source.parent);
  return state.doc.value.id ? `#${state.doc.value.id}` : `#${bareId(chart.root.doc.value.id!)}.${state.path}`;
}

/** The shortest spelling of a state whose key is like the end of a wrong target. */
function targetMeant(chart: Chart, source: State, target: string): string | undefined {
  spend(4 * chart.states.length);
  const others = chart.states.slice(1);
  const key = nearest(
    target.split('.').at(-1)!.replace('#', ''),
    others.map((state) => state.key),
  );
  const meant = others.filter((state) => state.key === key).map((state) => spelling(chart, source, state));
  spend(50 * meant.length);
  return meant[0] && meant.reduce((a, b) => (b.length < a.length ? b : a));
}

function areCompatible(a: State, b: State): boolean {
  let common: State | undefined = a;
  for (; common && common !== b && !isInside(b, common); common = common.parent) spend(10);
  return common !== a && common !== b && common?.type === 'parallel';
}

/** Reports targets that are wrong, and then gives none. */
export function checkTargets(checker: Checker, chart: Chart, source: State, doc: Doc<string | string[]>): State[] {
  const targets: State[] = [];
  for (const { value, span } of doc.list()) {
    const target = findTarget(chart, source, value);
    checker.recorder?.target({ value, span }, chart, target);
    if (!target) {
      const meant = whileHintsLast(() => targetMeant(chart, source, value));
      const hint = meant ? ` Did you mean "${meant}"?` : didYouMean(value, chart.named.keys());
      checker.reporter.error(
        'unknown-state',
        `"${bareId(chart.root.doc.value.id!)}" has no state "${value}" as seen from ${source.parent ? `"${source.path}"` : 'the top'}.${hint}`,
        span,
      );
      return [];
    }
    const rival = targets.find((other) => !areCompatible(other, target));
    if (rival) {
      checker.reporter.error(
        'bad-target',
        `"${rival.path}" and "${target.path}" cannot both be targets: they are not in different regions of a parallel state.`,
        span,
      );
      return [];
    }
    targets.push(target);
  }
  return targets;
}

function checkInitial(checker: Checker, chart: Chart, state: State): void {
  const { reporter } = checker;
  const { doc, type, children, parent } = state;
  const name = parent ? `State "${state.path}"` : 'The behavior';
  const initial = doc.get('initial');
  const target = doc.get('target');
  const stray =
    type === 'history'
      ? (['entry', 'exit', 'tick', 'lateTick', 'on', 'after', 'always', 'onDone'] as const)
      : (['target', 'history'] as const);
  for (const key of stray) {
    if (doc.get(key))
      reporter.error(
        'bad-state',
        type === 'history'
          ? `A history state is never active, so it takes no "${key}".`
          : `"${key}" goes only on a state whose type is "history".`,
        doc.get(key)!.keySpan,
      );
  }
  if (!parent && (type === 'history' || type === 'final'))
    reporter.error('bad-state', `A whole behavior cannot be of type "${type}".`, doc.get('type')!.span);
  else if (type !== 'compound' && type !== 'parallel' && children.length > 0)
    reporter.error('bad-state', `A state of type "${type}" has no "states".`, doc.get('states')!.keySpan);
  else if (type === 'compound') {
    const first = initial && descend(state, [initial.value]);
    if (initial) checker.recorder?.target(initial, chart, first);
    const keys = children.map(({ key }) => key);
    if (!initial)
      reporter.error(
        'missing-initial',
        `${name} has states, so it needs an "initial", such as "${keys[0]}".`,
        doc.get('states')!.keySpan,
      );
    else if (!first)
      reporter.error(
        'unknown-state',
        `${name} has no child "${initial.value}".${didYouMean(initial.value, keys)}`,
        initial.span,
      );
    else if (first.type === 'history' && !first.doc.value.target)
      reporter.error('bad-state', 'A history state that is the "initial" needs a "target".', initial.span);
    else state.initial = [first];
  } else if (initial)
    reporter.error(
      'bad-state',
      `${name} ${type === 'parallel' ? 'enters all its regions' : 'has no "states"'}, so it takes no "initial".`,
      initial.keySpan,
    );
  else if (type === 'parallel' && children.every((child) => child.type === 'history'))
    reporter.error('bad-state', `${name} is parallel, so it needs regions under "states".`, doc.get('type')!.span);
  else if (type === 'history' && target) {
    state.initial = checkTargets(checker, chart, state, target);
    if (state.initial.some((each) => each.type === 'history' || !isInside(each, parent!))) {
      reporter.error('bad-target', 'A history state must lead to an ordinary state inside its parent.', target.span);
    }
  }
}

/** The tree of states, without their actions and transitions. */
export function checkStates(checker: Checker, definition: Definition<'behavior' | 'world'>): Chart {
  const { reporter, limits } = checker;
  const states: State[] = [];
  const named = new Map<string, State[]>();
  let clocks = 0;

  /** Returns the first clock that is free beside this state. */
  function add(key: string, doc: Doc<Schema.State>, parent: State | undefined, clock: number): number {
    const children = doc.get('states')?.entries() ?? [];
    const written = doc.value.type;
    const type = written && written !== 'compound' ? written : children.length > 0 ? 'compound' : 'atomic';
    const path = parent?.parent ? `${parent.path}.${key}` : key;
    const tags =
      doc
        .get('tags')
        ?.list()
        .map(({ value }) => value) ?? [];
    spend(500 + 2 * path.length + tags.reduce((sum, tag) => sum + 60 + tag.length, 0), doc.span);
    const state: State = {
      index: states.length,
      key,
      path,
      type,
      parent,
      children: [],
      initial: [],
      deep: doc.value.history === 'deep',
      tags,
      entry: [],
      exit: [],
      tick: [],
      lateTick: [],
      delays: [],
      transitions: [],
      clock,
      doc,
    };
    states.push(state);
    parent?.children.push(state);
    if (parent && !/^[^.#][^.]*$/.test(key))
      reporter.error('bad-name', 'The name of a state cannot be empty, hold "." or start with "#".', doc.keySpan);
    const id = parent && doc.get('id');
    if (id && named.has(`#${id.value}`))
      reporter.error(
        'duplicate-id',
        `"${named.get(`#${id.value}`)![0]!.path}" already has the id "${id.value}".`,
        id.span,
      );
    else if (id && !/^[^.#]+$/.test(id.value))
      reporter.error('bad-name', 'The id of a state cannot be empty, or hold "." or "#".', id.span);
    else if (id) named.set(`#${id.value}`, [state]);
    const first = clock + 1 + (doc.get('after')?.entries().length ?? 0);
    let free = first;
    for (const [childKey, child] of children) {
      if (states.length > limits.states)
        reporter.error(
          'limit',
          `More than ${limits.states} states in one behavior (the limit "states").`,
          definition.doc.span,
        );
      else free = Math.max(free, add(childKey, child, state, type === 'parallel' ? free : first));
    }
    clocks = Math.max(clocks, free);
    return free;
  }
  add('', definition.doc.as<Schema.State>(), undefined, 0);

  const root = states[0]!;
  for (const id of [definition.id, ...definition.ancestors])
    if (!named.has(`#${bareId(id)}`)) named.set(`#${bareId(id)}`, [root]);
  const paths = new Set(states.map(({ path }) => path));
  for (const state of states.slice(1)) named.set(state.path, [state]);
  for (const state of states) {
    for (const name of [...(paths.has(state.key) ? [] : [state.key]), ...state.tags])
      if (!named.get(name)?.push(state)) named.set(name, [state]);
  }
  const chart = { root, states, transitions: [], named, clocks };
  if (states.length <= limits.states) for (const state of states) checkInitial(checker, chart, state);
  return chart;
}
