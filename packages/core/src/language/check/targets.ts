import { didYouMean, nearest } from '../../base/diagnostics/suggest.ts';
import { spend, whileHintsLast } from '../../base/diagnostics/load-meter.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import type { Doc } from '../../packs/document/doc.ts';
import { isInside, type State, type StateTree } from '../model/chart.ts';
import type { Checker } from './checker.ts';

export const isStateName = (key: string): boolean => /^[^.#][^.]*$/.test(key);
export const isStateId = (id: string): boolean => /^[^.#]+$/.test(id);

/** Whether a target holds a name or an id that has been reported where it is given. XState escapes a dot in one. */
function holdsBadName({ states }: StateTree, target: string): boolean {
  spend(20 * states.length);
  const text = target.replaceAll('\\.', '.');
  return states.some(
    ({
      key,
      parent,
      doc: {
        value: { id },
      },
    }) => parent && ((key && !isStateName(key) && text.includes(key)) || (id && !isStateId(id) && text === `#${id}`)),
  );
}

/** A used behavior cannot see the states around its use. */
const parentIn = ({ root }: StateTree, state: State): State | undefined => (state === root ? undefined : state.parent);

export function descend(from: State | undefined, keys: readonly string[]): State | undefined {
  return keys.reduce((state, key) => {
    spend(state?.children.length ?? 0);
    return state?.children.find((child) => child.key === key);
  }, from);
}

/** The state that a target names from `source`, as XState reads it. */
export function findTarget(tree: StateTree, source: State, target: string): State | undefined {
  spend(50 + 4 * target.length);
  const [head = '', ...rest] = target.split('.');
  if (head.startsWith('#')) return descend(tree.named.get(head)?.[0], rest);
  return head === '' ? descend(source, rest) : descend(parentIn(tree, source), [head, ...rest]);
}

/** The shortest way to write `state` as a target of `source`. */
function spelling(tree: StateTree, source: State, state: State): string {
  const below = (ancestor: State) => state.path.slice((ancestor.path && ancestor.path.length + 1) || 0);
  if (isInside(state, source)) return `.${below(source)}`;
  const parent = parentIn(tree, source);
  if (parent && isInside(state, parent)) return below(parent);
  const id = `#${state.doc.value.id}`;
  return tree.named.get(id)?.[0] === state ? id : `#${bareId(tree.definition.id)}.${below(tree.root)}`;
}

/** The shortest spelling of a state whose key is like the end of a wrong target. */
function targetMeant(tree: StateTree, source: State, target: string): string | undefined {
  spend(4 * tree.states.length);
  const others = tree.states.slice(1);
  const key = nearest(
    target.split('.').at(-1)!.replace('#', ''),
    others.map((state) => state.key),
  );
  const meant = others.filter((state) => state.key === key).map((state) => spelling(tree, source, state));
  spend(50 * meant.length);
  return meant[0] && meant.reduce((a, b) => (b.length < a.length ? b : a));
}

function areCompatible(a: State, b: State): boolean {
  let common: State | undefined = a;
  for (; common && common !== b && !isInside(b, common); common = common.parent) spend(10);
  return common !== a && common !== b && common?.type === 'parallel';
}

/** Reports targets that are wrong, and then gives none. */
export function checkTargets(checker: Checker, tree: StateTree, source: State, doc: Doc<string | string[]>): State[] {
  const targets: State[] = [];
  for (const { value, span } of doc.list()) {
    const target = findTarget(tree, source, value);
    checker.recorder?.target({ value, span }, tree, target);
    if (!target) {
      if (tree.isCut || whileHintsLast(() => holdsBadName(tree, value))) return [];
      const meant = whileHintsLast(() => targetMeant(tree, source, value));
      const hint = meant ? ` Did you mean "${meant}"?` : didYouMean(value, tree.named.keys());
      checker.reporter.error(
        'unknown-state',
        `"${bareId(tree.definition.id)}" has no state "${value}" as seen from ${parentIn(tree, source) ? `"${source.path}"` : 'the top'}.${hint}`,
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
