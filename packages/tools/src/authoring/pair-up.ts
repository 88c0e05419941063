export type Test<T> = (old: T, now: T) => boolean;

/** Pairs what is gone with what is new, by the surest test first. Each is in one pair at most. */
export function pairUp<T>(gone: readonly T[], added: readonly T[], tests: Test<T>[]): Map<T, T> {
  const pairs = new Map<T, T>();
  const free = new Set(added);
  for (const test of tests) {
    for (const old of gone.filter((each) => !pairs.has(each))) {
      const now = [...free].find((each) => test(old, each));
      if (now === undefined) continue;
      pairs.set(old, now);
      free.delete(now);
    }
  }
  return pairs;
}
