const MANY = 4;

/**
 * Keeps the order, but puts many items with one key together where the first of them stood, so that
 * a remark on two hundred files is read once. An item whose key is null always stands alone.
 */
export function gatherRepeats<T>(
  items: readonly T[],
  keyOf: (item: T) => string | null,
): [T, ...T[]][] {
  const groups = new Map<string | null, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else if (key !== null) groups.set(key, [item]);
  }
  return items.flatMap((item): [T, ...T[]][] => {
    const group = groups.get(keyOf(item));
    if (!group || group.length < MANY) return [[item]];
    return group[0] === item ? [group] : [];
  });
}
