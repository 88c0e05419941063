// What the check of one definition can learn of the others. Whatever looks past its own definition says so with
// `memo.dependOn`, or a tool that checks again after a keystroke would keep a result that no longer holds.

/** By bare id: which definitions have it, what they extend, and all that a behavior or a trait of that id holds. */
export const NAME = 'name';
/** By the key of a kind: which species are in it. */
export const CAST = 'cast';
/** By the key of a kind: which behaviors and traits its creatures have, and all that those hold. */
export const FIELDS = 'fields';
/** In place of that key, for any creature: the names of all behaviors' states and slots, and their `events`. */
export const ANY = '';
/** By full id: a species with its values. */
export const SPECIES = 'species';

// The jobs that such a tool looks up by name.
export const DECLARE = 'declare';
export const CHECK = 'check';
