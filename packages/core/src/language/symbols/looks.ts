import type { Doc } from '../../packs/document/doc.ts';
import type { Look, WorldLook } from '../../packs/schema/look.ts';
import type { AnyField } from '../check/checker.ts';
import type { Draft } from '../check/draft.ts';
import { keyOf, type Written } from '../check/written.ts';
import type { Behavior } from '../model/behavior.ts';
import type { WorldPlan } from '../model/world.ts';
import type { Collector } from './collector.ts';

// A look never affects a run, so loading does not check it.

type Fields = ReadonlyMap<string, AnyField>;

const keysOf = (table: Doc<Record<string, unknown>> | undefined): Written[] =>
  table?.entries().map(([key, doc]) => keyOf(key, doc)) ?? [];

export const textsAmong = (...docs: (Doc | undefined)[]): Written[] =>
  docs.flatMap((doc) => (typeof doc?.value === 'string' ? [doc.as<string>()] : []));

function recordFields(collector: Collector, behavior: Behavior, fields: Fields, names: Written[]): void {
  for (const name of names) collector.field(name, 'own', [fields, behavior.callables], behavior);
}

export function recordLook(
  collector: Collector,
  look: Doc<Look> | undefined,
  behavior: Behavior,
  fields: Fields,
): void {
  if (!look) return;
  const named = textsAmong(
    look.get('size'),
    look.get('scale'),
    look.get('facing'),
    ...(look.get('badges')?.items() ?? []),
  );
  recordFields(collector, behavior, fields, [...named, ...keysOf(look.get('bars'))]);
  for (const name of keysOf(look.get('states'))) collector.state(name, [behavior]);
}

export function recordWorldLook(collector: Collector, look: Doc<WorldLook> | undefined, world: WorldPlan): void {
  if (!look) return;
  const draft = world.profile.behavior as Draft;
  recordFields(
    collector,
    draft,
    draft.fields,
    textsAmong(look.get('darkness'), ...(look.get('badges')?.items() ?? [])),
  );
  for (const name of keysOf(look.get('tint'))) collector.field(name, 'tile', [world.space.values ?? new Map()]);
  const focus = look.get('focus');
  if (focus && !isSpawnName(world, focus.value)) collector.id(focus, ['species']);
}

/** The name of a spawn entry wins over an id. */
export const isSpawnName = ({ definition }: WorldPlan, name: string): boolean =>
  definition.doc.value.spawn?.some((entry) => entry.name === name) ?? false;
