import type { Data } from '../../base/data.ts';
import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { SpawnEntry } from '../../packs/schema/world.ts';
import type { Argument, Variable } from '../model/field.ts';
import { formulaFor, unmetNeed } from '../model/needs.ts';
import type { Profile, Species } from '../model/species.ts';
import { describeType } from '../model/types.ts';
import type { SpawnPlan, WorldPlan } from '../model/world.ts';
import type { Checker } from './checker.ts';
import { checkCount } from './code.ts';
import { checkData } from './declarations.ts';
import type { PlacementEntry } from './declared-space.ts';
import type { Draft } from './draft.ts';
import { checkProfile } from './profiles.ts';
import { SPECIES } from './topics.ts';
import { keyOf } from './written.ts';

export type Setting = Pick<WorldPlan, 'id' | 'profile' | 'space'>;

export function speciesFrom({ memo }: Checker, all: ReadonlyMap<string, Species>, id = ''): Species | undefined {
  memo.dependOn(SPECIES, id);
  return all.get(id);
}

/** Checks values given by name. `owner` and `noun` word the message for a name that is not declared. */
export function checkValues(
  checker: Checker,
  fields: ReadonlyMap<string, Variable | Argument>,
  doc: Doc<Record<string, unknown>> | undefined,
  owner: string,
  noun: 'variable' | 'field',
): Record<string, Data> {
  return Object.fromEntries(
    (doc?.entries() ?? []).flatMap(([name, value]) => {
      checker.recorder?.field(keyOf(name, value), noun === 'field' ? 'event' : 'setting', [fields]);
      const field = fields.get(name);
      if (field) return [[name, checkData(checker, field, value)]];
      checker.reporter.error(
        noun === 'field' ? 'unknown-field' : 'unknown-var',
        `${owner} has no ${noun} "${name}".${didYouMean(name, fields.keys())}`,
        value.keySpan,
      );
      return [];
    }),
  );
}

function checkMembers(checker: Checker, { behavior }: Profile, doc: Doc<SpawnEntry>): SpawnPlan['members'] {
  const written = doc.get('members');
  if (!written) return undefined;
  const { members } = behavior;
  if (!members)
    checker.reporter.error('no-members', `Behavior "${bareId(behavior.id)}" declares no "members".`, written.keySpan);
  else if (!Array.isArray(written.value))
    return checkCount(checker, behavior as Draft, written.as<number | string>(), 1);
  return (
    members &&
    written
      .items()
      .map((member) => checkValues(checker, members.vars, member, `A member of "${bareId(behavior.id)}"`, 'variable'))
  );
}

function warnOfUnfitFormula({ reporter }: Checker, world: Setting, need: Variable): void {
  const own = world.profile.behavior.callables.get(need.name);
  if (!own || own.type.is === 'error' || formulaFor(world, need)) return;
  reporter.warning(
    'unfit-need',
    `In world "${bareId(world.id)}", "${need.name}" is not a formula that takes no arguments and gives ${describeType(need.type)}, so this value stands in for it.`,
    need.doc.keySpan,
  );
}

/** Also those that it spawns, and so on. */
export function checkNeeds(
  checker: Checker,
  all: ReadonlyMap<string, Species>,
  world: Setting,
  first: Profile['behavior'],
  doc: Doc,
): void {
  const reached = new Set([first]);
  for (const behavior of reached) {
    const { needs, spawns, id } = behavior;
    spend(100 + id.length + world.id.length + 40 * (needs.world.size + needs.tiles.size) + 15 * spawns.size);
    const problem = unmetNeed(behavior, world);
    if (problem) return checker.reporter.error('unmet-need', problem, doc.span);
    for (const need of needs.world.values()) warnOfUnfitFormula(checker, world, need);
    for (const spawned of spawns) {
      const species = speciesFrom(checker, all, spawned);
      if (species) reached.add(species.behavior);
    }
  }
}

export const checkPlacement = ({ spaces, reporter }: Checker, { space }: Setting, entry: PlacementEntry): void =>
  spaces.get(space.type)!.checkPlacement(space, entry, reporter);

/** `given` is the profile, if the caller has it already. */
export function checkSpawnEntry(
  checker: Checker,
  all: ReadonlyMap<string, Species>,
  world: Setting,
  doc: Doc<SpawnEntry>,
  given?: Profile,
): SpawnPlan | undefined {
  const { reporter, kinds } = checker;
  spend(300 + 40 * doc.size, doc.span);
  const named = doc.get('species')!;
  const species = speciesFrom(checker, all, kinds.definition('species', named)?.id);
  const traits = kinds.traits(doc.get('traits'));
  const count = checkCount(checker, world.profile.behavior as Draft, doc.get('count'), 0);
  checkPlacement(checker, world, doc);
  if (!species || !traits) return undefined;
  const profile =
    given ??
    (traits.length > 0 || doc.get('params') || doc.get('vars')
      ? checkProfile(checker, species, traits, doc)
      : species.profile);
  const { chart } = profile.behavior;
  const wanted = doc.get('state');
  if (wanted) checker.recorder?.state(wanted, [profile.behavior]);
  const states = wanted && chart.named.get(wanted.value);
  if (wanted && states?.length !== 1 && !chart.isCut) {
    const hint = states
      ? ` Write one of ${states.map(({ path }) => `"${path}"`).join(', ')}.`
      : didYouMean(wanted.value, chart.named.keys());
    reporter.error(
      'unknown-state',
      `"${bareId(species.id)}" has ${states ? 'more than one' : 'no'} state "${wanted.value}".${hint}`,
      wanted.span,
    );
  }
  checkNeeds(checker, all, world, profile.behavior, named);
  return {
    profile,
    name: doc.value.name,
    count,
    state: states?.[0],
    members: checkMembers(checker, profile, doc),
    doc,
  };
}
