import type { Model } from '../../language/model/model.ts';

const known = new WeakMap<Model, Map<string, string>>();

/** The id that a saved one goes by today, if it is still there. */
export function currentId(model: Model, kind: 'species' | 'trait' | 'world', id: string): string | undefined {
  if (!known.has(model)) {
    const all = (['species', 'trait', 'world'] as const).flatMap((each) => model.catalog.all(each));
    const former = all.flatMap((definition) =>
      (definition.doc.get('formerIds')?.items() ?? []).map(
        ({ value, span }) =>
          [
            `${definition.kind} ${value.includes(':') ? value : `${span.source.pack}:${value}`}`,
            definition.id,
          ] as const,
      ),
    );
    known.set(
      model,
      new Map([...former, ...all.map((definition) => [`${definition.kind} ${definition.id}`, definition.id] as const)]),
    );
  }
  return known.get(model)!.get(`${kind} ${id}`);
}
