import type * as Schema from '../../packs/schema/behavior.ts';
import { SECONDS_IN } from '../../base/duration.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import { workOnDefinition } from '../../packs/catalog/layers.ts';
import type { Parameter, Variable } from '../model/field.ts';
import type { Checker } from './checker.ts';
import { checkArguments, checkParams, checkVars, nameProblem } from './declarations.ts';
import type { Draft, Pending } from './draft.ts';
import { checkStates } from './states.ts';

function addField({ reporter }: Checker, { fields }: Draft, field: Parameter | Variable | Pending): void {
  const earlier = fields.get(field.name);
  if (!earlier) return void fields.set(field.name, field);
  const key = earlier.is === 'members' ? 'members' : `${earlier.is}s`;
  reporter.error('duplicate-name', `"${field.name}" is already declared under "${key}".`, field.doc.keySpan);
}

function nameFields(checker: Checker, draft: Draft): void {
  if (draft.members) draft.fields.set('members', { is: 'members', draft });
  for (const field of [...draft.params.values(), ...draft.vars.values()]) addField(checker, draft, field);
  for (const is of ['formula', 'sense', 'routine'] as const) {
    for (const [name, doc] of draft.doc.get(`${is}s`)?.entries() ?? []) {
      spend(60, doc.span);
      const problem = nameProblem(name);
      if (problem) checker.reporter.error('bad-name', problem, doc.keySpan);
      addField(checker, draft, { is, name, doc, draft });
    }
  }
}

/** Checks all that a behavior or a world declares, but none of its expressions. */
export function declareBehavior(checker: Checker, definition: Definition<'behavior' | 'world'>): Draft {
  workOnDefinition(definition);
  spend(2500);
  const doc = definition.doc.as<Schema.Behavior>();
  const kind = definition.kind === 'behavior' ? checker.kinds.of(definition as Definition<'behavior'>) : undefined;
  const members = doc.get('members');
  const needs = doc.get('needs');
  const events = doc.get('events')?.entries() ?? [];
  const draft: Draft = {
    id: definition.id,
    definition,
    doc,
    kind,
    title: `${kind ? 'Behavior' : 'World'} "${bareId(definition.id)}"`,
    unit: SECONDS_IN[doc.value.timeUnit ?? 's'],
    params: checkParams(checker, doc.get('params')),
    vars: checkVars(checker, doc.get('vars')),
    members: members && { count: { data: 1 }, vars: checkVars(checker, members.get('vars')), initials: new Map() },
    needs: { world: checkVars(checker, needs?.get('world')), tiles: checkVars(checker, needs?.get('tiles')) },
    events: new Map(events.map(([name, fields]) => [name, checkArguments(checker, fields)])),
    chart: checkStates(checker, definition),
    callables: new Map(),
    spaces: new Map(),
    spawns: new Set(),
    fields: new Map(),
    initials: new Map(),
  };
  nameFields(checker, draft);
  for (const need of [...draft.needs.world.values(), ...draft.needs.tiles.values()]) {
    if (need.initial !== undefined) continue;
    const message = `"${need.name}" stands in for a missing value, so it cannot be an expression.`;
    checker.reporter.error('wrong-type', message, need.doc.span);
  }
  return draft;
}
