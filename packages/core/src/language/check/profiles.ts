import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { Behavior } from '../model/behavior.ts';
import type { Parameter, Variable } from '../model/field.ts';
import { bareProfile, type Profile, type Species } from '../model/species.ts';
import { describeType } from '../model/types.ts';
import type { Checker } from './checker.ts';
import { checkInitial } from './code.ts';
import { checkParam, checkVar } from './declarations.ts';
import type { Draft } from './draft.ts';
import { fits } from './fit.ts';
import { keysOf, keysOfLineage, memberKey, type Lineage } from './kinds.ts';
import { checkMemories } from './memories.ts';

const memberProfiles = new WeakMap<Behavior, Profile>();

function memberProfile(draft: Draft): Profile | undefined {
  if (draft.members && !memberProfiles.has(draft)) {
    const { vars, initials } = draft.members;
    const kinds = new Set(keysOf(draft.definition).map(memberKey));
    memberProfiles.set(draft, bareProfile(draft, { vars, initials, kinds }));
  }
  return memberProfiles.get(draft);
}

const initialsOf = (checker: Checker, draft: Draft, vars: ReadonlyMap<string, Variable>) =>
  new Map(Array.from(vars, ([name, variable]) => [name, checkInitial(checker, draft, variable)]));

/** The behavior's own fields and those its traits add. Where two declare a name, they must agree. */
export function declaredFields(
  checker: Checker,
  draft: Draft,
  traits: readonly Definition<'trait'>[],
): Map<string, Parameter | Variable> {
  const fields = new Map<string, Parameter | Variable>([...draft.params, ...draft.vars]);
  spend(100 + 70 * fields.size);
  for (const trait of traits) {
    for (const [name, field] of checker.traitFields.get(trait.id)!) {
      spend(60, field.doc.span);
      const own = fields.get(name) ?? draft.fields.get(name);
      if (!own) fields.set(name, field);
      else if (
        !('cell' in own) ||
        own.cell !== field.cell ||
        !fits(checker, field.type, own.type) ||
        (own.is === 'var' && field.is === 'var' && (own.timer !== field.timer || !fits(checker, own.type, field.type)))
      ) {
        const what = `${field.is === 'param' ? 'parameter' : 'variable'} that is ${describeType(field.type)}`;
        checker.reporter.error(
          'wrong-type',
          `Trait "${bareId(trait.id)}" declares "${name}" as a ${what}, but creatures of "${bareId(draft.id)}" have another "${name}".`,
          field.doc.keySpan,
        );
      }
    }
  }
  return fields;
}

/** A species, perhaps with more traits and the settings of a spawn entry. */
export function checkProfile(
  checker: Checker,
  species: Species,
  more: readonly Definition<'trait'>[],
  entry?: Doc<{ params?: Record<string, unknown> }>,
): Profile {
  const own = checker.kinds.lineages.get(species.id)!;
  spend(600 + own.traits.length * more.length);
  const added = [...new Set(more)].filter((trait) => !own.traits.includes(trait));
  const lineage = { ...own, traits: [...own.traits, ...added] };
  const draft = checker.drafts.get(own.behavior.id)!;
  const declared = declaredFields(checker, draft, lineage.traits);
  const blend = checker.catalog.blend(own.behavior, draft.needed, own.species, lineage.traits, entry, checker.reporter);
  const params = new Map<string, Parameter>();
  const vars = new Map<string, Variable>();
  for (const [name, field] of declared) {
    if (field.is === 'param') {
      const doc = blend.params.get(name) ?? field.doc;
      params.set(name, doc === field.doc ? field : checkParam(checker, name, doc, field));
    } else {
      const doc = blend.vars.get(name) ?? field.doc;
      vars.set(name, doc === field.doc ? field : checkVar(checker, name, doc, field));
    }
  }
  return {
    behavior: draft,
    species,
    traits: added.map(({ id }) => id),
    ownParams: Object.keys(entry?.value.params ?? {}),
    params,
    vars,
    initials: initialsOf(checker, draft, vars),
    kinds: keysOfLineage(lineage),
    member: memberProfile(draft),
    memories: checkMemories(checker, draft, vars),
  };
}

export function checkSpecies(checker: Checker, { species: definition, behavior, traits }: Lineage): Species {
  const { id, doc } = definition;
  const named = doc.get('territory')?.get('overlaps');
  const overlaps = named && checker.kinds.named(named);
  const species = {
    id,
    overlaps,
    traits: traits.map((trait) => trait.id),
    label: doc.value.name ?? bareId(id),
    tags: Object.freeze([...(doc.value.tags ?? [])]),
    definition,
    behavior: checker.drafts.get(behavior.id)!,
  };
  // A species and its profile refer to each other.
  const profile = checkProfile(checker, species as unknown as Species, []);
  const numbers = [...profile.params.values()].flatMap(({ name, type }) => (type.is === 'number' ? name : []));
  for (const { value, span } of doc.get('territory')?.get('size')?.items() ?? []) {
    if (typeof value !== 'string' || numbers.includes(value)) continue;
    const message = `A territory's size is a number or names a parameter that is one, and "${value}" does neither.`;
    checker.reporter.error('unknown-param', message + didYouMean(value, numbers), span);
  }
  return Object.assign(species, { profile });
}

export function worldProfile(checker: Checker, draft: Draft): Profile {
  const { params, vars } = draft;
  const initials = initialsOf(checker, draft, vars);
  return bareProfile(draft, { params, vars, initials, memories: checkMemories(checker, draft, vars) });
}
