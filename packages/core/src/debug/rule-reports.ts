import { locate } from '../diagnostics/span.ts';
import type { Item, Rule, State, Transition } from '../model/chart.ts';
import type { Code } from '../model/expression.ts';
import type { Simulation } from '../runtime/simulation.ts';
import type { Outcome, RuleReport } from './explanation.ts';
import { failingClause, termOf } from './term.ts';
import { rulesIn, type Watcher } from './watcher.ts';

type Trigger = RuleReport['trigger'];

/** What is said of a rule that was not tested. */
interface Excuse {
  outcome: Outcome;
  reason: string;
  by?: Rule | Transition;
}

const transitionOf = (rule: Rule | Transition) => ('is' in rule ? rule.transition : rule);

function firstAction(items: readonly Item[]): string | undefined {
  const [item] = items;
  if (!item || item.is === 'action') return item?.code.text.replace(/^(.{40}).{2,}/s, '$1…');
  return firstAction(rulesIn([item])[0]?.actions ?? []);
}

export function nameOf(rule: Rule | Transition): string {
  const id = rule.doc.as<{ id?: string }>().get('id')?.value;
  const { trigger = 'tick', label = '', targets = [] } = transitionOf(rule) ?? {};
  const when = trigger === 'tick' ? id : `${id ? `${id}: ` : ''}${trigger} ${label}`.trim();
  if (targets.length === 0) return when ?? firstAction(rule.actions) ?? 'rule';
  return `${when ?? ''} → ${targets.map(({ path }) => path || 'the top').join(', ')}`.trim();
}

const outrankedBy = (by: Rule | Transition, why = 'came first'): Excuse => ({
  outcome: 'outranked',
  reason: `"${nameOf(by)}" ${why}.`,
  by,
});

const hearsEvent = (label: string, event: string): boolean =>
  label === event || (label.endsWith('*') && event.startsWith(label.slice(0, -1)));

/** Says what came of each rule in a turn that a `Watcher` has taken. */
export class RuleReports {
  private readonly sim: Simulation;
  private readonly slot: number;
  private readonly watcher: Watcher;
  /** The rule of a state's `tick` that fired, which stops the ticks of the states below it too. */
  private readonly firedIn = new Map<State, Rule>();

  constructor(sim: Simulation, slot: number, watcher: Watcher) {
    this.sim = sim;
    this.slot = slot;
    this.watcher = watcher;
  }

  all(): RuleReport[] {
    return [...this.watcher.states].flatMap((state) => {
      const transitions = (...triggers: Trigger[]) =>
        state.transitions.filter(({ trigger }) => triggers.includes(trigger)).map((each) => this.transition(each));
      const ifRun = (trigger: 'entry' | 'exit') =>
        rulesIn(state[trigger]).some((rule) => this.watcher.witness.outcomes.has(rule))
          ? this.list(state[trigger], state, trigger, this.notRun(state, trigger))
          : [];
      return [
        ...ifRun('entry'),
        ...transitions('on', 'after'),
        ...this.list(state.tick, state, 'tick', this.notRun(state, 'tick')),
        ...transitions('always', 'onDone'),
        ...this.list(state.lateTick, state, 'lateTick', this.notRun(state, 'lateTick')),
        ...ifRun('exit'),
      ];
    });
  }

  /** A transition of a state that the creature was not in. */
  elsewhere(transition: Transition): RuleReport {
    const { guard, source, trigger } = transition;
    if (guard && this.sim.store.has(this.slot))
      this.watcher.peeks.set(guard, this.watcher.witness.peek(guard, { self: this.slot, locals: [] }));
    return this.report(transition, source, trigger, { outcome: 'unreached', reason: `It is not in ${source.path}.` });
  }

  private notRun(state: State, trigger: Trigger): Excuse {
    const leftBy = this.watcher.leftBy.get(state);
    const isNew = this.sim.store.clocks[state.clock]![this.slot] === this.sim.tick;
    if (trigger === 'tick' && isNew && !leftBy && !this.isStopped())
      return { outcome: 'waiting', reason: 'Its state was just entered, and first ticks in the next step.' };
    for (let above = state.parent; above && trigger === 'tick'; above = above.parent)
      if (this.firedIn.has(above)) return outrankedBy(this.firedIn.get(above)!);
    if (leftBy) return outrankedBy(leftBy);
    return { outcome: 'unreached', reason: 'The creature did not get this far.' };
  }

  private isStopped(): boolean {
    return !this.sim.store.has(this.slot) || this.sim.faults.has(this.slot);
  }

  private list(items: readonly Item[], state: State, trigger: Trigger, otherwise: Excuse): RuleReport[] {
    const { outcomes } = this.watcher.witness;
    let holder: Rule | undefined;
    const walk = (list: readonly Item[], fallback: Excuse): RuleReport[] =>
      list.flatMap((item) => {
        let chosen: Rule | undefined;
        return rulesIn([item]).map((rule) => {
          const outcome = outcomes.get(rule);
          const winner = chosen ?? (trigger === 'tick' ? this.firedIn.get(state) : undefined);
          let excuse = fallback;
          if (winner) excuse = outrankedBy(winner);
          else if (holder && rule.transition) excuse = outrankedBy(holder, 'holds, and its target is active already');
          else if (item.is === 'each' && this.watcher.witness.actions.some(({ code }) => code === item.set))
            excuse = { outcome: 'unreached', reason: `There is nobody in ${item.set.text}.` };
          const report = this.report(rule, state, trigger, outcome ?? excuse);
          report.rules = walk(rule.actions, this.inside(report));
          if (outcome === 'fired') this.firedIn.set(state, rule);
          if (outcome === 'holding') holder = rule;
          if (outcome && outcome !== 'blocked') chosen = rule;
          return report;
        });
      });
    return walk(items, otherwise);
  }

  private inside({ outcome }: RuleReport): Excuse {
    const ran = outcome === 'ran' || outcome === 'fired';
    return {
      outcome: 'unreached',
      reason: ran ? 'The creature did not get this far.' : 'The rule that holds it did not run.',
    };
  }

  private transition(transition: Transition): RuleReport {
    const { source, trigger, actions } = transition;
    const report = this.report(transition, source, trigger, this.verdictOn(transition));
    report.rules = this.list(actions, source, trigger, this.inside(report));
    return report;
  }

  private verdictOn(transition: Transition): Outcome | Excuse {
    const { sim, slot, watcher } = this;
    const { source, trigger, label, guard, targets } = transition;
    if (watcher.taken.includes(transition)) return targets.length > 0 ? 'fired' : 'ran';
    const test = guard && watcher.witness.tests.get(guard);
    if (test && test.value !== true) return test.value === false ? 'blocked' : 'faulted';
    const rival =
      trigger === 'on'
        ? watcher.heard.find(({ event, taken }) => hearsEvent(label, event) && taken.length > 0)?.taken[0]
        : watcher.taken.find((other) => other.source === source && other.trigger === trigger && other.label === label);
    const waiting = (reason: string): Excuse => ({ outcome: 'waiting', reason });
    // An event that entered this state was used up before this rule could hear it.
    const entered = rival?.targets.some(({ path }) => `${source.path}.`.startsWith(`${path}.`));
    if (rival && (!entered || rival.source === source)) return outrankedBy(rival);
    if (trigger === 'on') return waiting(`It waits for the event "${label}".`);
    if (trigger === 'always') return this.notRun(source, trigger);
    if (watcher.leftBy.has(source)) return outrankedBy(watcher.leftBy.get(source)!, 'left its state before it was due');
    if (trigger === 'onDone') return waiting(`It waits for ${source.path || 'the behavior'} to reach a final state.`);
    const steps = sim.store.clocks[source.delays.find(({ key }) => key === label)!.clock]![slot]! - sim.tick;
    return waiting(
      steps > 0 ? `It is due in ${steps} step${steps === 1 ? '' : 's'}.` : 'It was due once, and that has passed.',
    );
  }

  private guardOf(code: Code | undefined) {
    if (!code) return undefined;
    const { witness, peeks } = this.watcher;
    return termOf(witness.tests.get(code) ?? peeks.get(code) ?? { code, expr: code.expr, parts: [], tested: false });
  }

  private report(rule: Rule | Transition, state: State, trigger: Trigger, verdict: Outcome | Excuse): RuleReport {
    const transition = transitionOf(rule);
    const guard = this.guardOf(rule.guard);
    const clause = guard?.value === false ? failingClause(guard) : undefined;
    const held = guard ? `Its guard holds: ${guard.shown}.` : 'It has no guard.';
    const reasons: Partial<Record<Outcome, string>> = {
      blocked: `This is false: ${clause?.shown}.`,
      faulted: guard?.fault,
      holding: 'Its target is active already, so later rules with targets are passed over.',
    };
    const { outcome, reason, by } =
      typeof verdict === 'string' ? { outcome: verdict, reason: reasons[verdict] ?? held, by: undefined } : verdict;
    return {
      name: nameOf(rule),
      state: state.path,
      trigger,
      targets: transition?.targets.map(({ path }) => path) ?? [],
      ...(transition && { transition: transition.index }),
      outcome,
      reason,
      ...(guard && { guard }),
      ...(clause && { clause }),
      ...(by && { outrankedBy: { name: nameOf(by), at: locate(by.doc.span) } }),
      rules: [],
      at: locate(rule.doc.span),
    };
  }
}
