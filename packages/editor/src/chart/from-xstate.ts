import type { ChartInfo, ChartItem, ChartState, ChartTransition } from '@ethogram/tools/view';
import { isWithin } from './chart-types.ts';

type Fields = Record<string, unknown>;

const [DEEPEST, MOST_STATES] = [64, 2000];

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const entriesOf = (value: unknown) => (isFields(value) ? Object.entries(value) : []);
const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());
const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** An action or guard is a name, an object with a `type`, or a function, of which only the name is known. */
function nameOf(value: unknown): string {
  const name = typeof value === 'function' ? value.name : textOf(isFields(value) ? value.type : value);
  return name && !['guard', 'actions', 'entry', 'exit'].includes(name) ? name : '(inline)';
}

/** A machine's `definition` also lists the actions by which XState keeps its own timers. */
const isTimer = (action: unknown) => isFields(action) && /^xstate\.(raise|cancel)$/.test(nameOf(action));
const itemsOf = (actions: unknown): ChartItem[] =>
  listOf(actions).flatMap((action) => (isTimer(action) ? [] : [{ is: 'action', text: nameOf(action), items: [] }]));

function readStates(root: Fields): { states: ChartState[]; configs: Fields[]; cut: number[] } {
  const states: ChartState[] = [];
  const configs: Fields[] = [];
  const cut: number[] = [];
  const read = (written: unknown, key: string, parent: ChartState | undefined, depth: number): number => {
    const config = isFields(written) ? written : {};
    if (depth > DEEPEST) throw new Error(`This machine nests states more than ${DEEPEST} deep.`);
    if (states.length >= MOST_STATES) throw new Error(`This machine has more than ${MOST_STATES} states.`);
    const children = entriesOf(config.states);
    const named = (['parallel', 'history', 'final'] as const).find((type) => type === config.type);
    const state: ChartState = {
      index: states.length,
      key,
      path: parent?.path ? `${parent.path}.${key}` : key,
      id: textOf(config.id),
      type: named ?? (children.length > 0 ? 'compound' : config.history ? 'history' : 'atomic'),
      deep: config.history === 'deep',
      parent: parent?.index ?? -1,
      children: [],
      initial: [],
      description: textOf(config.description),
      tags: listOf(config.tags).flatMap((tag) => textOf(tag) ?? []),
      entry: itemsOf(config.entry),
      exit: itemsOf(config.exit),
      tick: [],
      lateTick: [],
    };
    states.push(state);
    configs.push(config);
    if (isStub(written) || isCut(config)) cut.push(state.index);
    state.children = children.map(([name, child]) => read(child, name, state, depth + 1));
    return state.index;
  };
  read(root, '', undefined, 0);
  return { states, configs, cut };
}

/** Finds states as XState does: `sibling.child`, `.child` or `#id.child`. Those that are not there are left out. */
function resolve(states: ChartState[], source: ChartState, targets: unknown): number[] {
  const idOf = (state: ChartState) => state.id ?? [states[0]!.id ?? '(machine)', state.path].filter(Boolean).join('.');
  return listOf(targets).flatMap((target) => {
    const text = textOf(target) ?? (isFields(target) && textOf(target.id) ? `#${textOf(target.id)}` : '');
    const exact = states.find((state) => `#${idOf(state)}` === text);
    if (exact || !text) return exact?.index ?? [];
    const steps = text.split(/(?<!\\)\./).map((step) => step.replaceAll('\\.', '.'));
    let at: ChartState | undefined = states[source.parent] ?? source;
    if (text.startsWith('#')) at = states.find((state) => `#${idOf(state)}` === steps[0]);
    if (text.startsWith('.')) at = source;
    for (const step of /^[#.]/.test(text) ? steps.slice(1) : steps)
      at = at?.children.map((child) => states[child]!).find((child) => child.key === step);
    return at?.index ?? [];
  });
}

/** Each list of transitions in a state, with what sets it off. */
function listsOf(config: Fields): [ChartTransition['trigger'], string, unknown][] {
  const events = entriesOf(config.on).map(([event, list]): ReturnType<typeof listsOf>[number] => {
    const delay = /^xstate\.after\.([^.]+)/.exec(event)?.[1];
    return delay
      ? ['after', delay, list]
      : event.startsWith('xstate.done.state.')
        ? ['onDone', '', list]
        : ['on', event, list];
  });
  const invoked = listOf(config.invoke).filter(isFields);
  return [
    ...events,
    ...entriesOf(config.after).map(([delay, list]): (typeof events)[number] => ['after', delay, list]),
    ['always', '', config.always],
    ['onDone', '', config.onDone],
    ...invoked.flatMap((invoke): typeof events => {
      const actor = textOf(invoke.id) ?? textOf(invoke.src) ?? 'actor';
      return [
        ['on', `${actor} done`, invoke.onDone],
        ['on', `${actor} error`, invoke.onError],
        ['on', `${actor} snapshot`, invoke.onSnapshot],
      ];
    }),
  ];
}

/** What `@statelyai/inspect` writes in place of a value that lies deeper than its `serializationDepthLimit`. */
const isStub = (value: unknown) => value === '[Object]' || value === '[Array]';

/** Whether a part of the state that the chart shows is missing. Its `meta`, say, does not count. */
function isCut(config: Fields): boolean {
  const { states, on, after, invoke, entry, exit, tags, target } = config;
  const transitions = listsOf(config).flatMap(([, , list]) => listOf(list));
  const details = transitions.filter(isFields).flatMap((each) => [each.target, each.guard, each.actions]);
  return [states, on, after, invoke, entry, exit, tags, target, ...transitions, ...details].flat().some(isStub);
}

export interface DefinedChart extends ChartInfo {
  /** The states, by index, of which the sender left out some part. */
  cut: number[];
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("This machine's definition is not JSON.");
  }
}

/** The chart of any XState 5 machine, from its `config` or `definition` (which lacks `always`), or either as JSON text. */
export function chartFromDefinition(definition: unknown, id?: string): DefinedChart {
  const root = typeof definition === 'string' ? parse(definition) : definition;
  if (!isFields(root)) throw new Error("This is not a machine's definition, which is an object.");
  const { states, configs, cut } = readStates(root);
  const transitions: ChartTransition[] = [];
  for (const state of states) {
    const config = configs[state.index]!;
    const initial = listOf(isFields(config.initial) ? config.initial.target : config.initial);
    const ownChildren = initial.map((key) =>
      typeof key === 'string' && key[0] !== '#' ? `.${key.replaceAll('.', '\\.')}` : key,
    );
    state.initial = resolve(states, state, state.type === 'history' ? config.target : ownChildren);
    for (const [trigger, label, list] of listsOf(config))
      for (const [rank, written] of listOf(list).entries()) {
        const { target, guard, actions, description, reenter } = isFields(written)
          ? written
          : ({ target: written } as Fields);
        transitions.push({
          index: transitions.length,
          key: `${state.path}/${trigger}:${label}/${transitions.length}`,
          source: state.index,
          targets: resolve(states, state, target),
          trigger,
          label,
          guard: guard ? { text: nameOf(guard) } : undefined,
          within: [],
          otherwise: !guard && rank > 0,
          actions: itemsOf(actions),
          description: textOf(description),
          reenter: reenter === true,
        });
      }
  }
  return { id: id ?? states[0]!.id ?? 'machine', states, transitions, cut };
}

/** The active leaves of a snapshot's `value`, as dotted paths. */
export function activeLeaves(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return entriesOf(value).flatMap(([key, inner]) => {
    const below = activeLeaves(inner);
    return below.length > 0 ? below.map((path) => `${key}.${path}`) : [key];
  });
}

function hears({ trigger, label }: ChartTransition, event: string): boolean {
  if (trigger === 'after') return event.startsWith(`xstate.after.${label}.`);
  if (trigger !== 'on') return trigger === 'onDone' && event.startsWith('xstate.done.state.');
  const outcome = / (done|error|snapshot)$/.exec(label)?.[1];
  if (outcome && event.startsWith(`xstate.${outcome}.`)) return true;
  return label === event || (label.endsWith('*') && event.startsWith(label.slice(0, -1)));
}

/**
 * The transitions that would explain a change of state. A snapshot does not say which fired, so where two differ only
 * in their guards both are given.
 */
export function firedTransitions(
  chart: ChartInfo,
  from: readonly string[],
  to: readonly string[],
  event: string,
): number[] {
  const holds = (leaves: readonly string[], state: number) =>
    state === 0 || chart.states.some((leaf) => leaves.includes(leaf.path) && isWithin(chart, leaf.index, state));
  const reached = (state: number) => {
    const { type, parent } = chart.states[state]!;
    return holds(to, type === 'history' ? parent : state);
  };
  const changed = from.join() !== to.join();
  const heard = chart.transitions.filter(
    (t) => hears(t, event) && holds(from, t.source) && (t.targets.length > 0 ? t.targets.every(reached) : !changed),
  );
  const eventless = chart.transitions.filter(
    (t) =>
      ['always', 'onDone'].includes(t.trigger) && t.targets.some((target) => reached(target) && !holds(from, target)),
  );
  // A state's own transition outranks its ancestors'.
  const innermost = heard.filter(
    (t) => !heard.some((u) => u.source !== t.source && isWithin(chart, u.source, t.source)),
  );
  return (innermost.length > 0 ? innermost : eventless).map((transition) => transition.index);
}
