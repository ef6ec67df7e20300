/** Gets a value from a map, making and keeping it the first time. */
export function remember<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** The values that occur more than once. */
export function repeatedIn<T>(values: Iterable<T>): Set<T> {
  const [seen, repeated] = [new Set<T>(), new Set<T>()];
  for (const value of values) (seen.has(value) ? repeated : seen).add(value);
  return repeated;
}
