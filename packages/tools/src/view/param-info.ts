import type { Data, World } from '#core';
import {
  homeOf,
  locate,
  ownLayers,
  probeOf,
  type Definition,
  type Doc,
  type Location,
  type Declarations,
  type Parameter,
  type Profile,
  type Span,
} from '#toolkit';
import { fieldInfo, type FieldInfo } from './field-info.ts';

/** Where a parameter's value can be written. */
export interface ParamPlace {
  kind: 'behavior' | 'species' | 'trait' | 'spawn' | 'world';
  /** The full id of that definition; for a spawn entry, of its world. */
  id: string;
  pack: string;
  file: string;
  /** Keys from the top of the file. What stands there may be nothing yet, a value, or a declaration with a `default`. */
  path: (string | number)[];
}

export interface ParamInfo extends FieldInfo {
  /** As the files give it, without live overrides. */
  value: Data;
  /** Where the value was written, then each value that it replaced. */
  history: { value: Data; at: Location }[];
  /** Where a change takes effect for this creature, and for as few others as can be. */
  place: ParamPlace;
  /** The place that holds the value now, if `place` only inherits it. */
  inherited?: ParamPlace;
}

const holds = ({ span }: Doc, inner: Span): boolean =>
  span.source.pack === inner.source.pack && span.source.path === inner.source.path;

/** The keys that lead to the value at `span`, up to and including the parameter's name. */
function pathTo(doc: Doc, span: Span, name: string): (string | number)[] | undefined {
  const children: [string | number, Doc][] = Array.isArray(doc.children) ? [...doc.children.entries()] : doc.entries();
  for (const [key, child] of children) {
    if (span.offset < child.span.offset || span.offset >= child.span.offset + child.span.length) continue;
    const own = key === 'params' && child.as<Record<string, unknown>>().get(name);
    const rest = own ? [name] : pathTo(child, span, name);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function placeIn(definition: Definition, layer: Doc, name: string, span?: Span): ParamPlace {
  const path = (span && pathTo(layer, span, name)) ?? ['params', name];
  const { pack, path: file } = layer.span.source;
  const kind = path[0] === 'spawn' ? 'spawn' : (definition.kind as ParamPlace['kind']);
  return { kind, id: definition.id, pack, file, path };
}

function originOf({ catalog }: Declarations, name: string, span: Span): ParamPlace | undefined {
  for (const kind of ['species', 'trait', 'behavior', 'world'] as const) {
    for (const definition of catalog.all(kind)) {
      const layer = ownLayers(definition).find((own) => holds(own, span));
      if (layer) return placeIn(definition, layer, name, span);
    }
  }
  return undefined;
}

function describe(model: Declarations, owner: Definition, param: Parameter): ParamInfo {
  const { name } = param;
  const written: Doc = param.doc.get('default') ?? param.doc;
  const history: ParamInfo['history'] = [];
  for (let doc: Doc | undefined = written; doc; doc = doc.replaced)
    history.push({ value: doc.value as Data, at: locate(doc.span) });
  const origin = originOf(model, name, written.span);
  // A trait's setting or a spawn entry would hide whatever the species' file said.
  const outranks = origin && (origin.kind === 'spawn' || (origin.kind === 'trait' && origin.path[0] === 'params'));
  const inPlace = origin && (outranks || (origin.kind === owner.kind && origin.id === owner.id));
  return {
    ...fieldInfo(param),
    value: param.data,
    history,
    place: inPlace ? origin : placeIn(owner, homeOf(owner), name),
    inherited: inPlace ? undefined : origin,
  };
}

/** The parameters of a creature (by id), of a species, or of the world itself. Nothing if there is no such thing. */
export function paramInfo(world: World, subject?: number | string): ParamInfo[] {
  const probe = probeOf(world);
  const { model } = probe;
  let profile: Profile | undefined = probe.plan.profile;
  if (typeof subject === 'string') profile = model.species.get(subject)?.profile;
  else if (subject !== undefined) {
    const handle = probe.find(subject);
    profile = handle === undefined ? undefined : probe.profileOf(handle);
  }
  const owner = profile?.species?.definition ?? probe.plan.definition;
  const layers = profile?.behavior.definition.layers ?? [];
  const depth = ({ history }: ParamInfo) => {
    const { pack, file } = history.at(-1)!.at;
    return layers.findIndex(({ span: { source } }) => source.pack === pack && source.path === file);
  };
  // What a behavior declares itself says more about it than what it inherits, so that comes first.
  return Array.from(profile?.params.values() ?? [], (param) => describe(model, owner, param)).sort(
    (a, b) => depth(b) - depth(a),
  );
}
