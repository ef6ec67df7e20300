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

/**
 * Maps items, some at a time, so that their waits for the disk overlap. A failure is thrown once
 * nothing else is under way, so that the caller can clean up.
 */
export async function mapOverlapping<T, U>(
  items: readonly T[],
  work: (item: T) => Promise<U>,
): Promise<U[]> {
  const AT_ONCE = 16;
  const results: U[] = [];
  for (let at = 0; at < items.length; at += AT_ONCE) {
    const some = items.slice(at, at + AT_ONCE).map(work);
    await Promise.allSettled(some);
    results.push(...(await Promise.all(some)));
  }
  return results;
}
