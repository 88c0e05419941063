import type { Definition } from '../../packs/catalog/catalog.ts';
import type { Behavior } from './behavior.ts';
import type { State } from './chart.ts';
import type { Code } from './expression.ts';
import type { Initial, Parameter, Variable } from './field.ts';
import type { Kind } from './kind.ts';

export interface Species {
  readonly id: string;
  readonly label: string;
  readonly tags: readonly string[];
  /** Full ids. */
  readonly traits: readonly string[];
  readonly definition: Definition<'species'>;
  readonly behavior: Behavior;
  /** Whose territories its own should touch. */
  readonly overlaps: Kind | undefined;
  /** Of a creature with no further traits or settings. */
  readonly profile: Profile;
}

/** Everything constant about a creature: a species with its traits and the settings of its spawn entry. */
export interface Profile {
  readonly behavior: Behavior;
  /** Missing for herd members, for records and for the world's own hidden creature. */
  readonly species: Species | undefined;
  /** Full ids of the traits beyond those of the species. */
  readonly traits: readonly string[];
  /** Names of the parameters that the spawn entry set. */
  readonly ownParams: readonly string[];
  readonly params: ReadonlyMap<string, Parameter>;
  readonly vars: ReadonlyMap<string, Variable>;
  readonly initials: ReadonlyMap<string, Initial>;
  /** Keys of the kinds it belongs to. */
  readonly kinds: ReadonlySet<string>;
  /** Of its members, if it is a herd. */
  readonly member: Profile | undefined;
  readonly memories: readonly MemoryPlan[];
  /** Set for records: the name of the memory that holds them. */
  readonly keptIn?: string;
}

/** For what has no species: a herd's member, a record or the world. */
export function bareProfile(behavior: Behavior, own: Pick<Profile, 'vars' | 'initials'> & Partial<Profile>): Profile {
  const { vars, initials, ...rest } = own;
  return {
    behavior,
    species: undefined,
    traits: [],
    ownParams: [],
    params: new Map(),
    vars,
    initials,
    kinds: new Set(),
    member: undefined,
    memories: [],
    ...rest,
  };
}

/** A variable that is a memory. */
export interface MemoryPlan {
  readonly variable: Variable;
  /** Its starting values run as the owner. */
  readonly record: Profile;
  /** In seconds, or an expression of the owner's in its unit. Missing if records last. */
  readonly forgetAfter: number | Code | undefined;
  /** For a memory of a used behavior, the state that uses that. */
  readonly user: State | undefined;
}
