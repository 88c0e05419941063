// oxlint-disable-next-line typescript/no-extraneous-class
class Numbers {}

/**
 * An object of numbers that can be changed with no allocation. A literal would not do: V8 gives all literals with the
 * same keys one shape, and boxes each number that is stored once any of them has held something else.
 */
export function numbers<Key extends string>(...keys: Key[]): Record<Key, number> {
  const record = new Numbers() as Record<Key, number>;
  for (const key of keys) record[key] = 0.5;
  return record;
}
