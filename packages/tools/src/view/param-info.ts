// Which value of a parameter is in force, where it comes from, and where an edit could go. Every tool asks here.
import type { Content, Data, World } from '#core';
import {
  declarationsOf,
  fieldOf,
  isTargetOf,
  kindKey,
  locate,
  probeOf,
  revive,
  snapshotOf,
  type Doc,
  type Location,
  type Parameter,
  type Profile,
  type WorldProbe,
} from '#toolkit';
import { fieldInfo, type FieldInfo } from './field-info.ts';
import { GIVEN, historyOf, holds, type Rung } from './ladder.ts';
import { overrideLabel } from './override-info.ts';
import { useOf, type ParamUse } from './param-use.ts';
import { reachIn, type EditPlace, type Reach } from './reach.ts';

/** A place as one creature, species or world sees it. */
export interface SubjectPlace extends EditPlace {
  /** Whether an edit reaches this very subject. */
  decides: boolean;
  /** The place that has the last word for this subject in its stead. */
  beatenBy?: { key: string; name: string };
}

export interface ParamInfo extends FieldInfo, ParamUse {
  /** What it runs on. */
  value: Data;
  /** What the files give. An override may hide it, and a world that was rewound may not have come to it yet. */
  written: Data;
  /** The override that gives `value`. */
  override?: { target: string; label: string };
  /** For one that is read only at the start, and has been edited since: what the world began with. */
  began?: Data;
  /** Where `written` was written, then each value that it replaced. `name` is that of the place, or of the mod. */
  history: {
    value: Data;
    source: 'default' | 'parent' | 'own' | 'trait' | 'spawn' | 'mod';
    name: string;
    at: Location;
  }[];
  /** Every place where an edit could go, those that outrank others first. */
  places: SubjectPlace[];
  /** The one to offer: where the value is set, unless that is further up than the species or the world itself. */
  place: SubjectPlace;
  /** The place that holds the value now, if `place` only inherits it. */
  inherited?: SubjectPlace;
  /** The creature was given its value as it was spawned, and no edit changes that. */
  given: boolean;
}

export interface ParamOptions {
  /** The content of the files, where the world may run older content. */
  files?: Content;
  /** Content that the world must take before `files`, to keep track of its creatures. */
  bridge?: Content;
  /** For a creature that was spawned later with the values of an entry of the world's `spawn`: which one. */
  entry?: number;
  /** The content that the world began with. */
  began?: Content;
}

/** A creature's id, a species' full id, or nothing for the world. */
type Subject = number | string | undefined;

function profileOf(probe: WorldProbe, subject: Subject): Profile | undefined {
  if (subject === undefined) return probe.plan.profile;
  if (typeof subject === 'string') return probe.model.species.get(subject)?.profile;
  const handle = probe.find(subject);
  return handle === undefined ? undefined : probe.profileOf(handle);
}

const ownKey = ({ plan }: Reach, { species }: Profile): string =>
  species ? kindKey('species', species.id) : kindKey('world', plan.id);

function sourceOf(reach: Reach, profile: Profile, name: string, { value, span }: Doc): ParamInfo['history'][number] {
  const rung = reach.ladder(profile, name).find(({ written }) => written.some((doc) => holds(doc, span)));
  const step = { value: value as Data, name: rung?.name ?? span.source.path, at: locate(span) };
  const { kind = rung ? 'spawn' : 'behavior', id, path = [] } = rung?.place ?? {};
  const owner = reach.model.catalog.all(kind === 'spawn' ? 'world' : kind).find((each) => each.id === id);
  const layer = owner?.layers.find((each) => holds(each, span));
  if (fieldOf(layer, 'patches')) return { ...step, source: 'mod', name: span.source.pack };
  if (kind === 'species') return { ...step, source: rung!.key === ownKey(reach, profile) ? 'own' : 'parent' };
  return { ...step, source: kind === 'spawn' || (kind === 'trait' && path[0] === 'params') ? kind : 'default' };
}

/** A species is also offered the places that outrank it among its creatures. */
function placesOf(reach: Reach, profile: Profile, name: string, isSpecies: boolean) {
  const ladder = reach.ladder(profile, name);
  const open = ladder.filter((rung) => reach.canWrite(rung, name));
  const own = open.map((rung): SubjectPlace => {
    const other = reach.outranker(profile, name, rung.key);
    return { ...reach.describe(rung, name), decides: !other, beatenBy: other && { key: other.key, name: other.name } };
  });
  const holder: Rung | undefined = open.findLast(({ effect }) => effect);
  const held = open.indexOf(holder!);
  const nearest = open.findIndex(({ key }) => key === ownKey(reach, profile));
  const place = own[Math.max(0, held, nearest)]!;
  const others = (isSpecies ? place.outranked : [])
    .filter(({ key }) => !own.some((each) => each.key === key))
    .flatMap(({ key }) => reach.find(key, name) ?? [])
    .map((other) => ({ ...other, decides: false }));
  return {
    places: [...others, ...own.toReversed()],
    place,
    inherited: held < nearest ? own[held] : undefined,
    given: ladder.some(({ key }) => key === GIVEN),
  };
}

/** After a restart, only an edit of its entry tells for a creature that was given that entry's value. */
function withEntry(found: ReturnType<typeof placesOf>, reach: Reach, origin: Profile | undefined, name: string) {
  const rung = found.given && origin ? reach.ladder(origin, name).at(-1) : undefined;
  if (rung?.place?.kind !== 'spawn') return found;
  const place = { ...reach.describe(rung, name), decides: false, beatenBy: found.place.beatenBy };
  return { ...found, places: [place, ...found.places], place, inherited: undefined };
}

/** The value that a profile's namesake has in other content. */
function valueIn(content: Content, { plan }: Reach, profile: Profile, name: string): Data | undefined {
  const { worlds, species } = declarationsOf(content);
  const then = worlds.get(plan.id);
  if (!profile.species) return then?.profile.params.get(name)?.data;
  const entry = then?.spawn[plan.spawn.findIndex((each) => each.profile === profile)]?.profile;
  const namesake = entry?.species?.id === profile.species.id ? entry : species.get(profile.species.id)?.profile;
  return namesake?.params.get(name)?.data;
}

/** A copy of the world as it would be once it had taken other content. */
function carriedOver(world: World, content: Content): World {
  try {
    return revive(content, snapshotOf(world), { engine: 'reference', game: undefined, quiet: true });
  } catch {
    // It cannot take that content, so its own is all that there is to tell of.
    return world;
  }
}

/** The parameters of a creature (by id), of a species, or of the world itself. Nothing if there is no such thing. */
export function paramInfo(
  world: World,
  subject?: Subject,
  { files, bridge, entry, began }: ParamOptions = {},
): ParamInfo[] {
  const running = probeOf(world);
  const probe =
    files && files !== world.content
      ? probeOf(carriedOver(bridge ? carriedOver(world, bridge) : world, files))
      : running;
  const profile = profileOf(probe, subject);
  if (!profile) return [];
  const inForce = profileOf(running, subject) ?? profile;
  const reach = reachIn(probe);
  const origin = probe === running ? probe.plan.spawn[entry ?? -1]?.profile : undefined;

  const describe = (param: Parameter): ParamInfo => {
    const { name, data } = param;
    const override = running.overrides.findLast((each) => each.name === name && isTargetOf(inForce, each.target));
    const use = useOf(reach.model, reach.plan, profile, param);
    const first = use.atStart && began ? valueIn(began, reach, profile, name) : undefined;
    return {
      ...fieldInfo(param),
      ...use,
      ...withEntry(placesOf(reach, profile, name, typeof subject === 'string'), reach, origin, name),
      value: override ? override.value : (inForce.params.get(name) ?? param).data,
      written: data,
      override: override && { target: override.target, label: overrideLabel(running.model, override.target) },
      began: JSON.stringify(first) === JSON.stringify(data) ? undefined : first,
      history: historyOf(profile, name).map((doc) => sourceOf(reach, profile, name, doc)),
    };
  };
  const { layers } = profile.behavior.definition;
  const depth = ({ history }: ParamInfo) => {
    const { pack, file } = history.at(-1)!.at;
    return layers.findIndex(({ span: { source } }) => source.pack === pack && source.path === file);
  };
  // What a behavior declares itself says more about it than what it inherits, so that comes first.
  return Array.from(profile.params.values(), describe).sort((a, b) => depth(b) - depth(a));
}
