import { workOnDefinition } from '../../packs/catalog/layers.ts';
import { Doc } from '../../packs/document/doc.ts';
import { delayEvent } from '../model/event-names.ts';
import type { State, Transition } from '../model/chart.ts';
import { parseDuration, toTime } from '../../base/duration.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Code } from '../model/expression.ts';
import { NUMBER } from '../model/types.ts';
import type * as Schema from '../../packs/schema/behavior.ts';
import { checkCallable } from './callables.ts';
import type { Checker } from './checker.ts';
import { checkCode, checkCount, checkInitial } from './code.ts';
import type { Draft } from './draft.ts';
import { addTransition, checkGuard, checkItems } from './items.ts';
import { newScope } from './scope.ts';
import { checkTargets } from './states.ts';

function checkTransitions(
  checker: Checker,
  draft: Draft,
  source: State,
  trigger: Transition['trigger'],
  label: string,
  list: Doc<Schema.Transitions> | undefined,
): void {
  for (const written of list?.list() ?? []) {
    const doc = written.as<Schema.Transition>();
    const scope = {
      ...newScope(checker, draft, 'act', 'an action', source),
      event: trigger === 'on' ? label : undefined,
    };
    const target = typeof written.value === 'string' ? written.as<string>() : doc.get('target');
    if (!target && trigger === 'always')
      checker.reporter.error(
        'bad-rule',
        'An "always" needs a target. Actions that run every step go in "tick".',
        doc.span,
      );
    addTransition(scope, {
      source,
      trigger,
      label,
      guard: checkGuard(
        trigger === 'always' ? { ...scope, may: 'read', what: 'the guard of an "always"' } : scope,
        doc.get('guard'),
      ),
      actions: checkItems(scope, doc.get('actions')),
      targets: target ? checkTargets(checker, draft.chart, source, target) : [],
      reenter: doc.get('reenter')?.value ?? false,
      doc,
    });
  }
}

function checkDelay(checker: Checker, draft: Draft, key: string, { keySpan }: Doc): number | Code {
  const duration = parseDuration(/^[\d.]+$/.test(key) ? `${key}ms` : key);
  if (duration) return toTime(1, duration);
  if (!/^-?[\d.,]+ ?[a-z]*$/i.test(key))
    return checkCode(newScope(checker, draft, 'read', 'a delay'), new Doc(key, keySpan), NUMBER);
  checker.reporter.error(
    'bad-duration',
    `"${key}" is not a delay. Write a parameter, milliseconds, or a number with ms, s, min, h or d, such as "1.5s".`,
    keySpan,
  );
  return 0;
}

/** XState's meaning is kept in both cases, but it is seldom what was meant. A description says that it is. */
function warnOfSurprises({ reporter }: Checker, { source, trigger, label, targets, doc }: Transition): void {
  if (doc.as<Schema.Transition>().get('description')) return;
  if (source.type === 'parallel') spend(source.children.length);
  const remedy = 'If that is meant, give it a "description".';
  if (
    !source.parent &&
    source.type === 'parallel' &&
    targets.length > 0 &&
    targets.length < source.children.filter(({ type }) => type !== 'history').length
  ) {
    reporter.warning(
      'resets-regions',
      `From the top of a parallel behavior, this restarts the other regions too. Move it into its region. ${remedy}`,
      doc.span,
    );
  }
  for (let above = source.parent; above && trigger === 'on'; above = above.parent) {
    spend(6);
    if (!above.doc.get('on')?.get(label)) continue;
    const whose = above.parent ? `that of "${above.path}"` : 'the one at the top';
    reporter.warning(
      'hides-handler',
      `In "${source.path}", this handler of "${label}" runs in place of ${whose}. ${remedy}`,
      source.doc.get('on')!.get(label)!.keySpan,
    );
    return;
  }
}

function checkState(checker: Checker, draft: Draft, state: State): void {
  const { doc } = state;
  spend(150, doc.span);
  for (const key of ['entry', 'tick', 'lateTick', 'exit'] as const) {
    state[key] = checkItems(
      newScope(checker, draft, 'act', 'an action', state),
      doc.get(key),
      key === 'tick' && draft.kind ? { ticks: state } : {},
    );
  }
  for (const [event, list] of doc.get('on')?.entries() ?? []) {
    spend(30 + event.length, list.span);
    if (/^([^*]+|([^*]+\.)?\*)$/.test(event)) checkTransitions(checker, draft, state, 'on', event, list);
    else
      checker.reporter.error(
        'bad-name',
        'An event needs a name, and "*" can stand only alone or last, as in "noise.*".',
        list.keySpan,
      );
  }
  for (const [key, list] of doc.get('after')?.entries() ?? []) {
    spend(200 + key.length + state.path.length, list.span);
    const position = state.delays.length;
    state.delays.push({
      key,
      state,
      event: delayEvent(state, position),
      length: checkDelay(checker, draft, key, list),
      clock: state.clock + 1 + position,
      span: list.keySpan,
    });
    checkTransitions(checker, draft, state, 'after', key, list);
  }
  checkTransitions(checker, draft, state, 'always', '', doc.get('always'));
  const onDone = doc.get('onDone');
  if (onDone && (!state.parent || state.children.length === 0)) {
    checker.reporter.error(
      'bad-state',
      state.parent
        ? '"onDone" goes on the parent of a final state.'
        : 'A behavior that is done stops, so it takes no "onDone".',
      onDone.keySpan,
    );
  } else checkTransitions(checker, draft, state, 'onDone', '', onDone);
  for (const transition of state.transitions) warnOfSurprises(checker, transition);
}

/** Checks all the expressions of a behavior whose declarations, and those of all others, are known. */
export function checkBehavior(checker: Checker, draft: Draft): void {
  workOnDefinition(draft.definition);
  for (const field of draft.fields.values()) {
    if (field.is === 'var') checkInitial(checker, draft, field);
    else if (field.is !== 'param' && field.is !== 'members') checkCallable(checker, field, field.doc.span);
  }
  const { members } = draft;
  if (members) {
    members.count = checkCount(checker, draft, draft.doc.get('members')!.get('count'), 1);
    for (const [name, variable] of members.vars) members.initials.set(name, checkInitial(checker, draft, variable));
  }
  for (const state of draft.chart.states) checkState(checker, draft, state);
}
