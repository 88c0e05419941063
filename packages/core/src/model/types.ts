import type { Kind } from './kind.ts';

/** The type of an expression. `error` marks a mistake already reported, and fits everywhere. */
export type Type =
  | { readonly is: 'number' | 'boolean' | 'vector' | 'tile' | 'void' | 'null' | 'error' }
  | { readonly is: 'string'; readonly oneOf?: readonly string[] }
  /** Without `of`, any creature. A herd member is a `creature` whose kind has `herd` set. */
  | { readonly is: 'creature' | 'set' | 'species'; readonly of?: Kind }
  | { readonly is: 'table'; readonly value: Type };

/** A vector, a position, or a tile (whole numbers). */
export interface Vec {
  x: number;
  y: number;
}

export interface Table extends ReadonlyMap<string, number | boolean | string | Table> {}

/** A set of creatures: the first `size` of `slots`. */
export interface SlotList {
  slots: Int32Array;
  size: number;
}

/** A value while an expression runs. A creature is its slot, or `NOBODY`; a species is its full id. */
export type Value = number | boolean | string | Vec | SlotList | Table | undefined;

export const NOBODY = -1;

/** A value as games, traces and saves see it: a creature is its id or null, and a vector or tile is `[x, y]`. */
export type Data = number | boolean | string | null | Data[] | { [key: string]: Data };

export const NUMBER: Type = { is: 'number' };
export const BOOLEAN: Type = { is: 'boolean' };
export const STRING: Type = { is: 'string' };
export const VECTOR: Type = { is: 'vector' };
export const VOID: Type = { is: 'void' };
export const ERROR: Type = { is: 'error' };

export function describeType(type: Type): string {
  if (type.is === 'void') return 'nothing';
  if (type.is === 'null') return 'null';
  if (!('of' in type) || !type.of) return `a ${type.is}`;
  const noun = type.of.herd ? 'member' : 'creature';
  return `a ${type.is === 'creature' ? noun : type.is === 'set' ? `set of ${noun}s` : 'species'} of "${type.of.name}"`;
}
