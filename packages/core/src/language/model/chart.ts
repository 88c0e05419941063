import type { Span } from '../../base/diagnostics/span.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { Invoke as InvokeFile, State as StateFile } from '../../packs/schema/behavior.ts';
import type { Code } from './expression.ts';
import type { Variable } from './field.ts';
import type { Task, TaskEnd } from './task.ts';

/**
 * An entry of an action list. A whole list, with all nested in it, shares one frame of locals. A `best` is always the
 * only action of a rule, which holds only if one of its options wins.
 */
export type Item =
  | { readonly is: 'action'; readonly code: Code }
  | Rule
  | { readonly is: 'first'; readonly rules: readonly Rule[] }
  | { readonly is: 'best'; readonly rules: readonly Rule[]; readonly inertia: Code | undefined }
  | { readonly is: 'each'; readonly set: Code; readonly it: number; readonly weight: number; readonly rule: Rule };

export interface Rule {
  readonly is: 'rule';
  readonly guard: Code | undefined;
  /** With a `transition`, they are its actions, and run between the exits and the entries. */
  readonly actions: readonly Item[];
  readonly transition: Transition | undefined;
  /** Stands in for the guard while a target of its own is active. */
  readonly while?: Code;
  /** Of an option of a `best`. */
  readonly score?: Code;
  readonly every?: RuleClock;
  /** While this runs, the guard counts as false. */
  readonly cooldown?: RuleClock;
  /** The cooldowns that start when it is followed: its own if it has no target, and that of a `best` or `each` around it. */
  readonly starts?: readonly RuleClock[];
  /** It holds the `tick` of a used behavior, whose rules are not passed over for those of the state that uses it. */
  readonly startsOver?: boolean;
  readonly doc: Doc;
}

/** The `every` or the `cooldown` of a rule. */
export interface RuleClock {
  readonly is: 'every' | 'cooldown';
  /** Whose `tick` it is in. */
  readonly state: State;
  /** What a save calls it among those of that state. */
  readonly key: string;
  /** In seconds, or a field in the behavior's unit. */
  readonly length: number | Code;
  /** Index into `Store.clocks`, holding the step of the last look, or that on which the cooldown is over. */
  readonly clock: number;
}

export interface Claim {
  readonly on: Code;
  readonly slot: string;
}

/** A state's `invoke`. Its handlers are among the state's transitions, with the triggers `done` and `fail`. */
export interface Invoke {
  readonly task: Task;
  /** The parts of its `src`, each with the text and the span of the whole. */
  readonly args: readonly Code[];
  readonly doc: Doc<InvokeFile>;
}

export interface Transition {
  /** Its place in `Chart.transitions`; traces name it by this. */
  readonly index: number;
  readonly source: State;
  /** The use whose behavior wrote it, unless the chart's own did. */
  readonly use: Use | undefined;
  readonly trigger: 'tick' | 'on' | 'after' | 'always' | 'onDone' | 'onError' | TaskEnd;
  /** The event, the delay or the task as written; otherwise ''. */
  readonly label: string;
  /** That of a `tick` rule is tested by the engine, before the machine is asked. */
  readonly guard: Code | undefined;
  readonly actions: readonly Item[];
  readonly targets: readonly State[];
  readonly reenter: boolean;
  readonly doc: Doc;
}

/** One key of an `after`. */
export interface Delay {
  readonly key: string;
  readonly state: State;
  /** The name under which the machine hears that it is due. */
  readonly event: string;
  /** In seconds, or a field to read on entry, in the behavior's unit. */
  readonly length: number | Code;
  /** Index into `Store.clocks`, holding the step on which it is due, or 0. */
  readonly clock: number;
  readonly span: Span;
}

export interface State {
  /** Its place in `Chart.states`, which is in file order with the root first. */
  readonly index: number;
  readonly key: string;
  /** Dotted; '' for the root. */
  readonly path: string;
  readonly type: 'atomic' | 'compound' | 'parallel' | 'history' | 'final';
  readonly parent: State | undefined;
  readonly children: State[];
  /** The first child of a compound state, or the default targets of a history state. */
  initial: readonly State[];
  readonly deep: boolean;
  /** A final state that is a failure. It never counts as done. */
  readonly error: boolean;
  /** The behavior that it uses. Its lists and transitions then hold those at the top of that one too. */
  use: Use | undefined;
  readonly tags: readonly string[];
  entry: readonly Item[];
  /** What runs in place of `entry` unless it is entered through history: that, and the start of its use's variables. */
  freshEntry: readonly Item[];
  exit: readonly Item[];
  onRemove: readonly Item[];
  tick: readonly Item[];
  lateTick: readonly Item[];
  claim: Claim | undefined;
  invoke: Invoke | undefined;
  readonly delays: Delay[];
  /** Those of the rules in its `tick`. */
  readonly ruleClocks: RuleClock[];
  /** The cooldowns that start when it is left. */
  readonly cools: RuleClock[];
  /** Those that leave from it, in order of rank within each trigger. */
  readonly transitions: Transition[];
  /** Index into `Store.clocks`, holding the last step whose ticks began before it was entered. Exclusive states share one. */
  readonly clock: number;
  readonly doc: Doc<StateFile>;
}

/** States as one behavior's file names them. */
export interface StateTree {
  readonly definition: Definition<'behavior' | 'world'>;
  readonly root: State;
  readonly states: readonly State[];
  /** States by dotted path from `root`, `#id`, tag, and bare key. */
  readonly named: ReadonlyMap<string, readonly State[]>;
  /** It has passed a limit, which is reported, and lacks the states beyond. So an unknown name may be no mistake. */
  readonly isCut: boolean;
}

/** A behavior as one state uses it. That state is its `root`. */
export interface Use extends StateTree {
  readonly definition: Definition<'behavior'>;
  /** The starting expressions of its variables. The `freshEntry` of its state runs them. */
  readonly initials: Map<Variable, Code>;
}

export interface Chart extends StateTree {
  readonly transitions: Transition[];
  /** The states that have an `onRemove`, innermost first. */
  readonly withOnRemove: State[];
  /** Those of states and delays come first, and then those of rules. */
  clocks: number;
}

/** The innermost use whose behavior wrote a state, if it is not the chart's own. */
export function useAround({ parent }: State): Use | undefined {
  return parent && (parent.use ?? useAround(parent));
}

/** What a field of a use is called among those of the whole behavior. */
export const nameInUse = ({ root }: Use, name: string): string => `${root.path}.${name}`;

export function isInside(state: State, ancestor: State): boolean {
  for (let at = state.parent; at; at = at.parent) if (at === ancestor) return true;
  return false;
}

/** The states in which a rule's target counts as active already. From outside, a history state stands for its parent. */
export function heldBy({ source, targets }: Transition): State[] {
  return targets.map((target) =>
    target.type === 'history' && source !== target.parent && !isInside(source, target.parent!)
      ? target.parent!
      : target,
  );
}

function onErrorsAround(state: State): Transition[] {
  const own = state.transitions.filter(({ trigger }) => trigger === 'onError');
  return state.parent ? [...own, ...onErrorsAround(state.parent)] : own;
}

const leaves = (state: State, { source, targets, reenter }: Transition): boolean =>
  targets.some((target) => source !== state || reenter || (target !== state && !isInside(target, state)));

/** The `onError` transitions that may be taken for a state, nearest first. One without its claim has to be left. */
export const errorHandlers = (state: State): Transition[] =>
  onErrorsAround(state).filter((transition) => !state.claim || leaves(state, transition));

/** The transitions that may be taken when a state's task fails, nearest first. */
export const failureHandlers = (state: State): Transition[] => [
  ...state.transitions.filter(({ trigger }) => trigger === 'fail'),
  ...onErrorsAround(state),
];

/** Whether it is tried only while there is an error or a failure to deal with. */
export const takesErrors = ({ trigger }: Transition): boolean => trigger === 'onError' || trigger === 'fail';

/** Whether leaving a state takes more than its `exit`. */
export const needsLeaving = ({ claim, invoke, cools, onRemove }: State): boolean =>
  claim !== undefined || invoke !== undefined || cools.length + onRemove.length > 0;
