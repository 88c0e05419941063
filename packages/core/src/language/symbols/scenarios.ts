import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { fieldsOf } from '../../packs/document/build.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { Expectation } from '../../packs/schema/scenario.ts';
import { checkCode } from '../check/code.ts';
import type { Draft } from '../check/draft.ts';
import { newScope } from '../check/scope.ts';
import type { Written } from '../check/written.ts';
import { kindKey, type Kind } from '../model/kind.ts';
import type { Profile } from '../model/species.ts';
import type { WorldPlan } from '../model/world.ts';
import type { Collector } from './collector.ts';
import { visitValues } from './documents.ts';
import { isSpawnName } from './looks.ts';
import { recordSettings, recordValue } from './settings.ts';

/** What a name in `who` or `set` may be, in the order tried. */
export const SUBJECT_KINDS = ['species', 'behavior', 'trait'] as const;

/** What a scenario's names are looked up in. */
export interface Stage {
  /** Missing if it has a mistake. */
  readonly world: WorldPlan | undefined;
  /** Those of the species of a kind. */
  readonly profilesOf: (subject: Kind['definition']) => Profile[];
  /** Whether content emits an event with a species in a field. */
  readonly emitsSpecies: (event: string, field: string) => boolean;
}

function profilesNamed(collector: Collector, { world, profilesOf }: Stage, name: Written | undefined): Profile[] {
  if (!name || name.value === 'world') return world ? [world.profile] : [];
  const definition = collector.id(name, SUBJECT_KINDS);
  if (!definition) return [];
  const kind = kindKey(definition.kind, definition.id);
  const spawned = (world?.spawn ?? []).map(({ profile }) => profile).filter(({ kinds }) => kinds.has(kind));
  const profiles = [...profilesOf(definition as Kind['definition']), ...spawned];
  spend(30 * profiles.length + 6 * (world?.spawn.length ?? 0));
  return profiles;
}

function recordExpectation(collector: Collector, stage: Stage, doc: Doc<Expectation>): void {
  const { checker } = collector;
  const { world } = stage;
  spend(100 + 4 * (world?.spawn.length ?? 0), doc.span);
  const [who, is, holds] = [doc.get('who'), doc.get('is'), doc.get('holds')];
  const profiles =
    who && world && isSpawnName(world, who.value)
      ? world.spawn.filter(({ name }) => name === who.value).map(({ profile }) => profile)
      : profilesNamed(collector, stage, who);
  const behaviors = [...new Set(profiles.map(({ behavior }) => behavior as Draft))];
  if (is) collector.state(is, behaviors);
  // The ids in a condition mean the same whoever reads it, so if it is about no one, any behavior will do.
  const [anyone] = checker.drafts.values();
  for (const draft of behaviors.length === 0 && anyone ? [anyone] : behaviors)
    if (holds)
      checkCode({ ...newScope(checker, draft, 'read', 'a condition'), tiles: world?.space.values }, holds, 'value');
  for (const [field, value] of fieldsOf(doc.get('data'))) {
    if (typeof value.value === 'string' && stage.emitsSpecies(doc.value.emits ?? '', field))
      collector.id(value.as<string>(), ['species']);
  }
}

/** Records what a scenario names beside its world. Loading leaves all that to whoever runs it. */
export function recordScenario(collector: Collector, stage: Stage, { doc, layers }: Definition<'scenario'>): void {
  const { world } = stage;
  for (const layer of layers) {
    if (world) {
      const draft = world.profile.behavior as Draft;
      recordSettings(collector, layer, draft.fields, draft);
      continue;
    }
    // Without its world, the scenario's own spawn entries still tell which species and traits it needs.
    visitValues(layer, (value, keys) => {
      const kind = { 'spawn,species': 'species' as const, 'spawn,traits': 'trait' as const }[keys.join()];
      if (kind && typeof value.value === 'string') collector.id(value.as<string>(), [kind]);
    });
  }
  for (const [key, value] of fieldsOf(doc.get('set'))) {
    const dot = key.lastIndexOf('.');
    if (dot < 1) continue;
    const part = (start: number, end: number) => ({
      value: key.slice(start, end),
      span: value.keySpan,
      range: { start, end },
    });
    const tables = profilesNamed(collector, stage, part(0, dot)).map(({ params }) => params);
    const name = part(dot + 1, key.length);
    collector.field(name, 'setting', tables);
    recordValue(collector, value, tables.find((params) => params.has(name.value))?.get(name.value));
  }
  for (const expectation of doc.get('expect')!.items()) recordExpectation(collector, stage, expectation);
}
