import type { Behavior } from '../model/behavior.ts';
import type { Item, Rule, State, Transition } from '../model/chart.ts';
import type { Code } from '../model/expression.ts';
import type { Doc } from '../document/doc.ts';
import { both, forget, type Guards, type Region } from './regions.ts';
import { isBuiltIn, LOCAL, OUTSIDE } from './terms.ts';
import { exclusive, lineOf } from './topology.ts';
import { codesIn, nodesRunBy, remembered } from './walk.ts';

export interface Guarded {
  readonly guard: Code | undefined;
  readonly doc: Doc;
}

/** A rule that can never be followed. */
export interface DeadRule extends Guarded {
  readonly code: 'impossible-guard' | 'shadowed-rule';
  readonly transition: Transition | undefined;
  /** The rules that it is inside of, or that win over it. */
  readonly causes: readonly Guarded[];
}

/** That an earlier guard held or failed, as far as that still says anything. */
interface Fact extends Guarded {
  readonly region: Region;
  /** `inside`: it held. `failed`: it did not. `outranks`: it did not, if a later rule with a target is tried at all. */
  readonly role: 'inside' | 'failed' | 'outranks';
}

/** A long list is judged by its latest facts only, which keeps the work linear. */
const MOST_FACTS = 40;

const forgetting = (facts: readonly Fact[], changed: (name: string) => boolean): Fact[] =>
  facts.slice(-MOST_FACTS).map((fact) => ({ ...fact, region: forget(fact.region, changed) }));

const EVERYTHING = '(everything)';

const changedBy = remembered((item: Item): ReadonlySet<string> => {
  const changed = new Set<string>();
  for (const node of nodesRunBy(codesIn([item]))) {
    if (node.op === 'let') changed.add(LOCAL);
    if (node.op === 'assign') changed.add(OUTSIDE).add(node.target.op === 'var' ? node.target.field.name : OUTSIDE);
    // A game's word may write any variable, and so may the entry of what is spawned, which runs at once.
    if (node.op === 'word' && node.word.effect === 'action') changed.add(isBuiltIn(node.word) ? OUTSIDE : EVERYTHING);
    if (node.op === 'spawn') changed.add(EVERYTHING);
  }
  return changed;
});

function afterRunning(item: Item, facts: readonly Fact[]): readonly Fact[] {
  const changed = changedBy(item);
  return changed.size ? forgetting(facts, (name) => changed.has(name) || changed.has(EVERYTHING)) : facts;
}

/** Finds the rules and transitions of a behavior that can never be followed by the creature that `guards` is for. */
export function findDeadRules(behavior: Behavior, guards: Guards): DeadRule[] {
  const dead: DeadRule[] = [];
  const fact = ({ guard, doc }: Guarded, role: Fact['role']): Fact => ({
    guard,
    doc,
    role,
    region: guards.where(guard, role === 'inside'),
  });

  function isAlive(rule: Guarded, transition: Transition | undefined, known: readonly Fact[]): boolean {
    const own = guards.where(rule.guard, true);
    const allows = (facts: readonly Fact[]): boolean =>
      facts.reduce((region, next) => both(next.region, region), own).length > 0;
    const facts = known.filter(({ role }) => transition || role !== 'outranks').slice(-MOST_FACTS);
    if (allows(facts)) return true;
    const causes = facts.reduce((kept, one) => {
      const rest = kept.filter((other) => other !== one);
      return allows(rest) ? kept : rest;
    }, facts);
    const shadowed = causes.filter(({ role }) => role !== 'inside');
    const code = shadowed.length ? 'shadowed-rule' : 'impossible-guard';
    dead.push({ code, guard: rule.guard, doc: rule.doc, transition, causes: shadowed.length ? shadowed : causes });
    return false;
  }

  function checkRule(rule: Rule, facts: readonly Fact[]): void {
    if (!isAlive(rule, rule.transition, facts)) return;
    // The actions of a transition run after the exits, which may have changed anything.
    checkList(rule.actions, rule.transition ? [] : [...facts, fact(rule, 'inside')]);
  }

  function checkList(items: readonly Item[], start: readonly Fact[]): void {
    let facts = start;
    for (const item of items) {
      if (item.is === 'rule') checkRule(item, facts);
      else if (item.is === 'each') checkRule(item.rule, []);
      else if (item.is === 'first')
        item.rules.reduce((before, rule) => (checkRule(rule, before), [...before, fact(rule, 'failed')]), facts);
      facts = item.is === 'rule' && item.transition ? [...facts, fact(item, 'outranks')] : afterRunning(item, facts);
    }
  }

  /** What is known when the tick of `state` starts: no rule further out has fired that would have left it. */
  function factsFor(state: State): readonly Fact[] {
    let facts: readonly Fact[] = [];
    for (const outer of lineOf(state).slice(0, -1)) {
      let passedOver = false;
      for (const item of outer.tick) {
        const targets = item.is === 'rule' ? item.transition?.targets : undefined;
        const leaves = targets?.some((target) => target.type !== 'history' && exclusive(target, state));
        if (leaves && !passedOver) facts = [...facts, fact(item as Rule, 'failed')];
        else if (!targets) facts = afterRunning(item, facts);
        // After a rule whose target may be active already, later ones may not have been tried.
        passedOver ||= !leaves && hasTarget(item);
      }
      facts = outer.type === 'parallel' ? [] : forgetting(facts, (name) => name === LOCAL);
    }
    return facts;
  }

  for (const state of behavior.chart.states) {
    if (state.tick.length) checkList(state.tick, factsFor(state));
    for (const list of [state.entry, state.exit, state.lateTick]) checkList(list, []);
    const earlier = new Map<string, Fact[]>();
    for (const transition of state.transitions.filter(({ trigger }) => trigger !== 'tick')) {
      const key = `${transition.trigger} ${transition.label}`;
      const facts = earlier.get(key) ?? [];
      if (isAlive(transition, transition, facts)) checkList(transition.actions, []);
      earlier.set(key, [...facts, fact(transition, 'failed')]);
    }
  }
  for (const callable of behavior.callables.values()) if (callable.is === 'routine') checkList(callable.actions, []);
  return dead;
}

function hasTarget(item: Item): boolean {
  if (item.is === 'first') return item.rules.some(hasTarget);
  return item.is === 'rule' && (item.transition !== undefined || item.actions.some(hasTarget));
}
