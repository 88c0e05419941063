import { spend } from '../../base/diagnostics/load-meter.ts';
import { parseDuration, toTime } from '../../base/duration.ts';
import { remembered } from '../../base/remembered.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { Code } from '../model/expression.ts';
import { recordVars, type Variable } from '../model/field.ts';
import { bareProfile, type MemoryPlan, type Profile } from '../model/species.ts';
import { NUMBER } from '../model/types.ts';
import type { Checker } from './checker.ts';
import { checkCode, checkInitial } from './code.ts';
import type { Draft } from './draft.ts';
import type { Kinds } from './kinds.ts';
import { newScope } from './scope.ts';

/**
 * A game can ask for endless profiles, and a world keeps an archetype for each profile of records. So those are shared,
 * within one version of the packs.
 */
const recordProfiles = remembered((_kinds: Kinds) => remembered((_draft: Draft) => new Map<string, Profile>()));

function recordProfile(checker: Checker, draft: Draft, scope: Draft, { name, type, doc }: Variable): Profile {
  const written = doc.get('vars');
  const { source, offset } = written?.span ?? {};
  const key = JSON.stringify([name, source?.pack, source?.path, offset, written?.value]);
  spend(100 + key.length);
  const vars = recordVars(type);
  return checker.memo.share(recordProfiles(checker.kinds)(draft), key, () => {
    const initials = new Map(Array.from(vars.values(), (each) => [each.name, checkInitial(checker, scope, each)]));
    return bareProfile(draft, { vars, initials, keptIn: name });
  });
}

function checkLifetime(checker: Checker, draft: Draft, doc: Doc<string>): number | Code {
  const duration = parseDuration(doc.value);
  if (duration) return toTime(1, duration);
  if (/^-?[\d.,]+ ?[a-z]*$/i.test(doc.value)) {
    const message = `"${doc.value}" is not a time. Write a number with ms, s, min, h or d, such as "30s", or the name of a parameter or variable.`;
    checker.reporter.error('bad-duration', message, doc.span);
    return 0;
  }
  const check = () => ({ code: checkCode(newScope(checker, draft, 'read', '"forgetAfter"'), doc, NUMBER) });
  return (checker.memo.share(draft.initials, doc, check) as { code: Code }).code;
}

/** A used behavior's expressions mean something else in each use, so they share no checked values with the others. */
const apart = remembered((use: Draft): Draft => ({ ...use, initials: new WeakMap() }));

function checkMemory(checker: Checker, draft: Draft, variable: Variable): MemoryPlan {
  const { name, doc, ofUse } = variable;
  const user = ofUse ? draft.chart.named.get(name.slice(0, name.lastIndexOf('.')))?.[0] : undefined;
  const use = user && draft.uses.get(user);
  const scope = use ? apart(use) : draft;
  const lifetime = doc.get('forgetAfter');
  return checker.reporter.noting(scope.note, () => ({
    variable,
    user,
    record: recordProfile(checker, draft, scope, variable),
    forgetAfter: lifetime && checkLifetime(checker, scope, lifetime),
  }));
}

/** The memories among a creature's variables, with their expressions checked as `draft`'s. */
export const checkMemories = (checker: Checker, draft: Draft, vars: ReadonlyMap<string, Variable>): MemoryPlan[] =>
  [...vars.values()].filter(({ type }) => type.is === 'memory').map((each) => checkMemory(checker, draft, each));
