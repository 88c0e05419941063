import type { Definition } from '../catalog/catalog.ts';
import type { Span } from '../diagnostics/span.ts';
import type { Behavior } from '../model/behavior.ts';
import type { Item, Rule, State } from '../model/chart.ts';
import { partsOf, type Code, type Expr } from '../model/expression.ts';
import type { Initial } from '../model/field.ts';
import type { Kind } from '../model/kind.ts';
import type { Model } from '../model/model.ts';
import type { Profile } from '../model/species.ts';

/** The expressions of an action list, with those of its rules. */
export function codesIn(items: readonly Item[]): Code[] {
  return items.flatMap((item): Code[] => {
    if (item.is === 'action') return [item.code];
    if (item.is === 'first') return codesIn(item.rules);
    if (item.is === 'each') return [item.set, ...codesIn([item.rule])];
    return [...(item.guard ? [item.guard] : []), ...codesIn(item.actions)];
  });
}

/** The rules of an action list at any depth, in the order they are tried. */
export function rulesIn(items: readonly Item[]): Rule[] {
  return items.flatMap((item): Rule[] => {
    if (item.is === 'action') return [];
    if (item.is === 'rule') return [item, ...rulesIn(item.actions)];
    return rulesIn(item.is === 'first' ? item.rules : [item.rule]);
  });
}

export function codesOfState(state: State): Code[] {
  return [
    ...codesIn([...state.entry, ...state.exit, ...state.tick, ...state.lateTick]),
    ...state.transitions.flatMap(({ guard, actions }) => [...(guard ? [guard] : []), ...codesIn(actions)]),
    ...state.delays.flatMap(({ length }) => (typeof length === 'number' ? [] : [length])),
  ];
}

const computed = (initials: Iterable<Initial | undefined>): Code[] =>
  [...initials].flatMap((initial) => (initial && 'code' in initial ? [initial.code] : []));

/** Every expression of the content, under the behavior that runs it. A world counts as a behavior. */
export function codesByBehavior(model: Model): Map<Behavior, Set<Code>> {
  const all = new Map<Behavior, Set<Code>>();
  const add = (behavior: Behavior, codes: Code[]): void => codes.forEach((code) => all.get(behavior)!.add(code));
  const addProfile = ({ behavior, initials }: Profile): void => add(behavior, computed(initials.values()));
  for (const behavior of [
    ...model.behaviors.values(),
    ...Array.from(model.worlds.values(), (w) => w.profile.behavior),
  ]) {
    const { chart, callables, members } = behavior;
    const called = [...callables.values()].flatMap((callable) => {
      if (callable.is === 'formula') return [callable.value];
      if (callable.is === 'routine') return codesIn(callable.actions);
      return [callable.from, callable.around, callable.within, callable.where, ...callable.orderBy].flatMap(
        (code) => code ?? [],
      );
    });
    const ofMembers = computed([members?.count, ...(members?.initials.values() ?? [])]);
    all.set(behavior, new Set([...chart.states.flatMap(codesOfState), ...called, ...ofMembers]));
  }
  for (const species of model.species.values()) addProfile(species.profile);
  for (const world of model.worlds.values()) {
    addProfile(world.profile);
    for (const { profile, count, members } of world.spawn) {
      addProfile(profile);
      add(world.profile.behavior, computed([count]));
      if (members && 'code' in members) add(profile.behavior, [members.code]);
    }
  }
  return all;
}

/** The JSON string that holds an expression, with its quotes, as `spanInString` wants it. */
export const quoted = ({ span }: Code): Span => ({ ...span, offset: span.offset - 1, length: span.length + 2 });

/** Keeps answers that are the same for every species of a behavior. */
export function remembered<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => answers.get(key) ?? answers.set(key, work(key)).get(key)!;
}

export const directParts = remembered(partsOf);

/** An expression and all its parts. */
export const nodesOf: (expr: Expr) => readonly Expr[] = remembered((expr: Expr): readonly Expr[] => [
  expr,
  ...directParts(expr).flatMap(nodesOf),
]);

/** The parts of some expressions, and of the routines that they run. */
export function nodesRunBy(codes: readonly Code[], seen = new Set<unknown>()): Expr[] {
  return codes
    .flatMap(({ expr }) => nodesOf(expr))
    .flatMap((node) => {
      if (node.op !== 'routine' || node.callable.is !== 'routine' || seen.has(node.callable)) return [node];
      seen.add(node.callable);
      return [node, ...nodesRunBy(codesIn(node.callable.actions), seen)];
    });
}

/** The parts of an expression, and of the formulas that it calls. */
export const nodesReadBy: (code: Code) => readonly Expr[] = remembered(({ expr }: Code): readonly Expr[] =>
  nodesOf(expr).flatMap((node) =>
    node.op === 'call' && node.callable.is === 'formula' ? [node, ...nodesReadBy(node.callable.value)] : [node],
  ),
);

/** The name of the variable that an action writes, if it writes one. */
export const variableWrittenBy = (node: Expr): string | undefined =>
  node.op === 'assign' && node.target.op === 'var' ? node.target.field.name : undefined;

/** The behaviors that the creature or species an expression gives may have. */
export function behaviorsOf(expr: Expr, own: Behavior, model: Model): Behavior[] {
  if (expr.op === 'self') return [own];
  const named = expr.op === 'literal' && typeof expr.value === 'string' && model.species.get(expr.value);
  if (named) return [named.behavior];
  return behaviorsOfKind('of' in expr.type ? expr.type.of : undefined, model);
}

/** A trait may be given to any creature. */
export function behaviorsOfKind(of: Kind | undefined, model: Model): Behavior[] {
  const kind = of?.definition;
  const descends = ({ definition }: { definition: Definition }): boolean =>
    definition.id === kind!.id || definition.ancestors.includes(kind!.id);
  if (kind?.kind === 'species') return [...model.species.values()].filter(descends).map(({ behavior }) => behavior);
  return [...model.behaviors.values()].filter((behavior) => kind?.kind !== 'behavior' || descends(behavior));
}
