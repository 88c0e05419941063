/** Keeps the answer for each object, as long as that object lives. */
export function remembered<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => answers.get(key) ?? answers.set(key, work(key)).get(key)!;
}
