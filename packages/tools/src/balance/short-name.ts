import { bareId, type Declarations } from '#toolkit';

/** The shortest name that finds a species. */
export function shortName({ species }: Declarations, id: string): string {
  const bare = bareId(id);
  return [...species.keys()].some((other) => other !== id && bareId(other) === bare) ? id : bare;
}

/** What `--vary` calls the place with a key. A spawn entry has no such name. */
export function targetName(model: Declarations, key: string): string | undefined {
  const [kind, id = ''] = key.split(/\/(.*)/);
  if (kind === 'world') return kind;
  if (kind === 'species') return shortName(model, id);
  if (kind !== 'behavior' && kind !== 'trait') return undefined;
  const namesakes = (['behavior', 'species', 'trait'] as const)
    .flatMap((each) => model.catalog.all(each))
    .filter((other) => bareId(other.id) === bareId(id));
  return namesakes.length > 1 ? key : bareId(id);
}
