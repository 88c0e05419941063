// How the spellings of XState 4, XState 5 and Stately are written here. All of it is read only after a mistake.
import { isRecord } from '../../base/data.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Reporter } from '../../base/diagnostics/reporter.ts';
import type { SourceFile, Span } from '../../base/diagnostics/span.ts';
import type { Shape } from '../schema/shape.ts';

type Fields = Record<string, unknown>;

/** What to tell the author. With `then`, the check can go on: under that key, or for `null` without this one. */
export type Advice = readonly [text: string, then?: string | null];
type Table = Record<string, Advice | ((value: unknown, holder: Fields) => Advice)>;

const LONGEST = 200;

/** A key with its value, as it would stand in a file. */
function written(key: string, value: unknown): string {
  const text = `"${key}": ${JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ')}`;
  spend(8 * text.length);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

const write = (key: string, value: unknown): string => `Write ${written(key, value)}.`;

/** `is hungry?` gives `isHungry`, which an expression can use. */
export const asName = (text: string): string =>
  text
    .slice(0, LONGEST)
    .replace(/[^\p{L}\p{M}\p{N}_]+(.?)/gu, (_, next: string, at: number) => (at ? next.toUpperCase() : next))
    .replace(/^(?=\p{N}|$)/u, '_');

const isPlain = (value: unknown): boolean => typeof value !== 'object';
const literal = (value: unknown): string =>
  typeof value === 'string' ? `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'` : String(value);

/** XState gives a guard, an action, an actor or an event as a name, or as an object with that name as its `type`. */
const nameOf = (value: unknown): string => {
  const name = isRecord(value) ? (value['name'] ?? value['type'] ?? value['src']) : value;
  return typeof name === 'string' ? name : 'name';
};

/** How to declare what XState leaves to a machine's implementations. */
export const DECLARE = {
  guard: (name: string) => `declare ${written('formulas', { [name]: 'true' })}, with its condition in place of true.`,
  action: (name: string) =>
    `declare ${written('routines', { [name]: `emit('${name}')` })}, with what it does in place of emit.`,
  delay: (name: string, key: string) =>
    `declare ${written(key, { [name]: { default: 1 } })}, with its length in the "timeUnit" of the behavior, not in milliseconds.`,
  task: (name: string) => `declare ${written('tasks', { [name]: {} })}.`,
};

const hasParams = (value: unknown): boolean => isRecord(value) && Object.keys(value['params'] ?? {}).length > 0;

function guardAdvice(guard: unknown): string {
  const name = nameOf(guard);
  if (/^(xstate\.|(and|or|not|stateIn)$)/.test(name))
    return `Write "guard" as one expression, with &&, || and !, and with matches(self, 'state') to test for a state.`;
  return `${write('guard', asName(name))}${hasParams(guard) ? ' To pass its "params", give the formula of that name "args".' : ''}`;
}

function actionAdvice(action: Fields): string {
  const type = nameOf(action);
  const given = { ...action, ...(action['params'] as Fields) };
  if (/^(xstate\.)?assign$/.test(type)) {
    const writes = Object.entries((action['assignment'] ?? action['params'] ?? {}) as Fields);
    return writes.length > 0 && writes.every(([, value]) => isPlain(value))
      ? `Write ${writes
          .map(([name, value]) => JSON.stringify(`${asName(name)} = ${literal(value)}`))
          .join(', ')
          .slice(0, LONGEST)}.`
      : 'Write one for each variable, such as "count += 1".';
  }
  if (type.startsWith('xstate.') && (given['delay'] ?? given['sendId']))
    return 'Take it out. An "after" waits for a time, and leaving its state cancels it.';
  if (/^(xstate\.(raise|send)|raise)$/.test(type) && !given['to'])
    return `Write ${JSON.stringify(`send(self, ${literal(nameOf(given['event']))})`)}, which arrives at the creature's next turn.`;
  if (type.startsWith('xstate.'))
    return `To tell the game, write "emit('name')". To tell a creature, write "send(creature, 'name')". To choose, write a rule with a "guard".`;
  const name = asName(type);
  const params = hasParams(action) ? ' To pass its "params", give the routine "args".' : '';
  return `Write "${name}()". If it is no word of the game, ${DECLARE.action(name)}${params}`;
}

/** `#machine.a.b`, `a.b` and `{ "a": "b" }` all give `a.b`. */
function pathOf(state: unknown): string {
  if (!isRecord(state)) return nameOf(state).replace(/^#[^.]*\./, '');
  const [[key, inner] = ['', '']] = Object.entries(state);
  return `${key}.${pathOf(inner)}`;
}

/** A list of transitions that each name their event or delay, as a table by that. */
function byKey(list: unknown[], key: string): Fields {
  const lists = new Map<string, Fields[]>();
  for (const { [key]: name, ...rest } of list.filter(isRecord)) {
    const all = lists.get(String(name)) ?? [];
    all.push(rest);
    lists.set(String(name), all);
  }
  return Object.fromEntries(Array.from(lists, ([name, all]) => [name, all.length > 1 ? all : all[0]]));
}

const OUT = 'Take it out.';
const needless = (reason: string): Advice => [`${OUT} ${reason}`, null];
const renamed =
  (key: string) =>
  (value: unknown, holder: Fields): Advice =>
    key in holder ? [`Move what it holds into "${key}".`] : [write(key, value), key];
const each = (keys: string, advice: Table[string]): Table =>
  Object.fromEntries(keys.split(' ').map((key) => [key, advice]));

const SERIALIZED = needless('XState adds it when it serializes a machine.');
const ONE_TASK =
  'A state runs one task. For several at once, give each a region, as in "type": "parallel", "states": { "a": { "invoke": … }, "b": { "invoke": … } }.';
const tasks = (list: unknown[]): string =>
  list.length > 1 ? ONE_TASK : list.length > 0 ? write('invoke', { src: asName(nameOf(list[0])) }) : OUT;

const OF_STATES: Table = {
  onEntry: renamed('entry'),
  onExit: renamed('exit'),
  parallel: (value) => (value ? [write('type', 'parallel')] : [OUT, null]),
  activities(value) {
    // A serialized state lists its `invoke` here too.
    const names = [value]
      .flat()
      .map(nameOf)
      .filter((name) => name !== 'xstate.invoke');
    return [tasks(names)];
  },
  context: ['Variables stand under "vars", at the top of the behavior.'],
  ...each('output data doneData', needless('To hand a result on, write it to a variable in "entry".')),
  ...each('key order __xstatenode', SERIALIZED),
  transitions: needless('Transitions stand under "on", "after" and "always".'),
  version: needless('The "version" in pack.json is that of the whole pack.'),
  ...each('schema schemas types tsTypes', needless('Types are declared under "vars" and "events".')),
  ...each('predictableActionArguments preserveActionOrder', needless('Actions always run in the order written.')),
  strict: needless('An event that no state hears is always dropped.'),
};

const OF_BEHAVIORS: Table = {
  ...OF_STATES,
  history: needless('Only a state inside a behavior can be a history state.'),
  context(value, holder) {
    if (isRecord(value) && Object.values(value).every(isPlain)) return renamed('vars')(value, holder);
    const list = '{ "type": "list", "items": "number", "capacity": 10 }';
    return [
      `Write "vars". There, give each null a starting number, boolean or text, make each field of an object a variable, and declare a list as ${list}.`,
    ];
  },
  actions: ['Named actions are "routines" here.'],
  guards: ['Named guards are "formulas" here.'],
  delays: ['Named delays are "params" here, in the "timeUnit" of the behavior.'],
  ...each('actors services', ['What a state invokes is declared under "tasks" here.']),
};

const OF_TRANSITIONS: Table = {
  cond: (value, holder) =>
    typeof value === 'string' && !/^[\p{L}\p{N}_]+ \p{L}/u.test(value)
      ? renamed('guard')(value, holder)
      : [guardAdvice(value)],
  in(value, { guard, cond }) {
    const other = guard ?? cond;
    const test = `matches(self, ${literal(pathOf(value))})`;
    return [other ? `Add "&& ${test}" to the guard in its place.` : write('guard', test), null];
  },
  internal: (value, { target }) =>
    value === false && target
      ? [write('reenter', true), null]
      : needless('A state is left and entered again only with "reenter".'),
  ...each('source eventType', SERIALIZED),
  event: needless('The key that a transition stands under in "on" is its event.'),
  delay: needless('The key that a transition stands under in "after" is its delay.'),
};

const OF_INVOKES: Table = {
  ...each('id systemId', needless('A task is known by the state that runs it.')),
  ...each('data input', (value, { src }) => {
    const args = isRecord(value) ? Object.values(value) : [value];
    const call = `${asName(nameOf(src))}(${args.every(isPlain) ? args.map(literal).join(', ') : '…'})`;
    return [
      `A task takes "args", as a call does. In its place, write ${written('src', call)}, and declare them under "tasks".`,
    ];
  }),
  type: SERIALIZED,
  meta: needless('The state can have it.'),
  ...each('autoForward forward onSnapshot', needless('A task hears no events, and answers only once.')),
};

/** For a key that an object of this shape may not have. */
export function adviceOnKey({ properties = {} }: Shape, key: string, holder: Fields): Advice | undefined {
  const isState = 'always' in properties;
  const table = isState
    ? 'vars' in properties
      ? OF_BEHAVIORS
      : OF_STATES
    : 'reenter' in properties
      ? OF_TRANSITIONS
      : 'src' in properties
        ? OF_INVOKES
        : {};
  const advice = Object.hasOwn(table, key) ? table[key] : undefined;
  return typeof advice === 'function' ? advice(holder[key], holder) : advice;
}

/** For an object that stands where a rule may, if it is an action of XState. */
export const adviceOnAction = ({ properties = {} }: Shape, holder: Fields): string | undefined =>
  'first' in properties && typeof holder['type'] === 'string'
    ? `An action is a text here, not an object with a "type". ${actionAdvice(holder)}`
    : undefined;

/** For a list that stands where an `invoke` may, and holds just one. */
export const adviceOnList = ({ properties = {} }: Shape, list: readonly unknown[]): string | undefined =>
  'src' in properties && list.length === 1 && isRecord(list[0])
    ? '"invoke" must be an object, not a list. Take out the square brackets around it.'
    : undefined;

/** For a value of the wrong type. `label` is its key, in quotes. */
export function adviceOnValue(label: string, value: unknown): string | undefined {
  const key = label.slice(1, -1);
  if (Array.isArray(value)) {
    if (key === 'invoke') return tasks(value);
    if (key !== 'on' && key !== 'after') return undefined;
    const name = key === 'on' ? 'event' : 'delay';
    if (!value.every((item) => isRecord(item) && name in item && isPlain(item[name]))) return undefined;
    return value.length > 0 ? write(key, byKey(value, name)) : OUT;
  }
  if (value === null && /^An item of "(entry|exit|actions)"/.test(label))
    return 'If it was a function, write what that did as an action, such as "count += 1".';
  if (key === 'history' && typeof value === 'boolean')
    return value ? `In its place, write ${written('type', 'history')}.` : OUT;
  if (key === 'invoke' && typeof value === 'string') return write(key, { src: asName(value) });
  if (!isRecord(value)) return undefined;
  if (key === 'guard') return guardAdvice(value);
  if (key === 'src') return write(key, asName(nameOf(value)));
  if (key !== 'initial') return undefined;
  const [target] = [value['target']].flat();
  const hasActions = [value['actions'] ?? []].flat().length > 0;
  if (typeof target !== 'string') return OUT;
  return (
    write(key, target.replace(/^#?(.*\.)?/, '')) +
    (hasActions ? ' Its "actions" can go in the "entry" of that state.' : '')
  );
}

/** For `null` under a key that takes transitions. */
export const adviceOnNull = ({ anyOf }: Shape): string | undefined =>
  anyOf?.[0]?.anyOf?.[1]?.properties?.['reenter'] && ' For a transition that does nothing, write {}.';

export const adviceOnEventless = (transitions: unknown): string =>
  `For a transition that needs no event, write ${written('always', transitions)} beside "on".`;

/** Keys that XState does not have, so that a file with one was written or reworked for us. */
const OUR_KEYS = /"(vars|tick|formulas|routines|senses|tasks|uses|extends|patches)"\s*:/;
const told = new WeakMap<Reporter, Set<SourceFile>>();

/** A sentence for the first such mistake in a file that is a whole machine of XState, and otherwise nothing. */
export function importHint(reporter: Reporter, { source }: Span): string {
  const files = told.get(reporter) ?? new Set();
  if (files.has(source)) return '';
  told.set(reporter, files.add(source));
  spend(source.text.length);
  return /"states"\s*:/.test(source.text) && !OUR_KEYS.test(source.text)
    ? ' This file looks like a machine of XState, and "ethogram import" converts a whole one.'
    : '';
}
