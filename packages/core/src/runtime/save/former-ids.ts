import type { Declarations } from '../../language/model/model.ts';
import { formerIdsOf } from '../../packs/catalog/former-ids.ts';

const known = new WeakMap<Declarations, Map<string, string>>();

/** The id that a saved one goes by today, if it is still there. */
export function currentId(model: Declarations, kind: 'species' | 'trait' | 'world', id: string): string | undefined {
  if (!known.has(model)) {
    const all = (['species', 'trait', 'world'] as const).flatMap((each) => model.catalog.all(each));
    const former = all.flatMap((definition) =>
      formerIdsOf(definition).map(({ id: old }) => [`${definition.kind} ${old}`, definition.id] as const),
    );
    known.set(
      model,
      new Map([...former, ...all.map((definition) => [`${definition.kind} ${definition.id}`, definition.id] as const)]),
    );
  }
  return known.get(model)!.get(`${kind} ${id}`);
}
