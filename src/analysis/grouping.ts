/** The items that share each key, in order of first appearance. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const parts = keyOf(item);
    const key = typeof parts === 'object' ? JSON.stringify(parts) : parts;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}
