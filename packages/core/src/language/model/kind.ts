import type { Definition } from '../../packs/catalog/catalog.ts';

/** What `of` names: a behavior, species or trait with its descendants, or the members of such herds. */
export interface Kind {
  /** Such as `behavior/pack:name`. A profile lists the keys of all the kinds it belongs to. */
  readonly key: string;
  /** The id without its pack. */
  readonly name: string;
  readonly definition: Definition<'behavior' | 'species' | 'trait'>;
  /** Set on a kind of members: the kind of their herds. */
  readonly herd?: Kind;
}

export const kindKey = (kind: string, id: string): string => `${kind}/${id}`;
