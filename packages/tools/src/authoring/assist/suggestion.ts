import type { Location } from '#toolkit';

/** Something that can be written at a place in a file. */
export interface Suggestion {
  label: string;
  kind:
    'key' | 'value' | 'id' | 'state' | 'event' | 'param' | 'var' | 'formula' | 'sense' | 'routine' | 'name' | 'word';
  /** Its type, value or arguments, in a few words. */
  detail?: string;
  description?: string;
  /** What to write, if that is not the label, and how far from its end the caret then belongs. */
  insert?: { text: string; back: number };
  /** Where it is declared. */
  at?: Location;
}

/** Suggestions, and the stretch of the text that one of them would replace. */
export interface Suggestions {
  offset: number;
  length: number;
  options: Suggestion[];
}

/** A file as it is being typed. `pack` is the id of its pack. */
export interface OpenFile {
  pack: string;
  path: string;
  text: string;
}

/** Of several with one label, the first. */
export function distinct<T extends Suggestion>(options: readonly T[]): T[] {
  const seen = new Set<string>();
  return options.filter(({ label }) => !seen.has(label) && seen.add(label));
}

export const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];

/** What stands at a path in a value of any shape. */
export const dig = (value: unknown, ...path: readonly (string | number)[]): unknown =>
  path.reduce<unknown>(
    (at, key) =>
      typeof at === 'object' && at !== null && Object.hasOwn(at, key)
        ? (at as Record<string, unknown>)[key]
        : undefined,
    value,
  );

export function textAt(value: unknown, ...path: readonly (string | number)[]): string | undefined {
  const found = dig(value, ...path);
  return typeof found === 'string' ? found : undefined;
}
