const SAME_WORDS = 0.8;
/** Exact repeats are found however far apart they stand, and near ones among so many. */
const LOOKED_BACK = 100;

/** Leaves out each item that says nearly what an earlier one says, as a retry does. */
export function withoutRepeats<Item extends { terms: ReadonlySet<string> }>(
  items: Iterable<Item>,
  most = Number.POSITIVE_INFINITY,
): Item[] {
  const seen = new Set<string>();
  const kept: Item[] = [];
  for (const item of items) {
    const key = [...item.terms].sort().join();
    if (seen.has(key)) continue;
    seen.add(key);
    const recent = kept.slice(-LOOKED_BACK);
    if (!recent.some(({ terms }) => isRepeat(item.terms, terms))) kept.push(item);
    if (kept.length >= most) break;
  }
  return kept;
}

function isRepeat(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  let missing = 0;
  for (const term of a) {
    if (!b.has(term) && (a.size - ++missing) / a.size < SAME_WORDS) return false;
  }
  return (a.size - missing) / (b.size + missing) >= SAME_WORDS;
}
