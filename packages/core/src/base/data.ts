/** A value as games, traces and saves see it: a creature is its id or null, and a vector or tile is `[x, y]`. */
export type Data = number | boolean | string | null | Data[] | { [key: string]: Data };

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

/** Leaves out the keys that JSON would. */
export function compact<T extends object>(object: T): T {
  const kept = {} as T;
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept;
}
