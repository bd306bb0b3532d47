export function addTo<T>(lists: Map<string, T[]>, key: string, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** The map that is kept under the key, which is empty the first time. */
export function mapAt<Outer, Key, Value>(maps: Map<Outer, Map<Key, Value>>, key: Outer): Map<Key, Value> {
  if (!maps.has(key)) maps.set(key, new Map());
  return maps.get(key)!;
}
