/** An array, or a list that makes each item when it is reached and keeps none. */
export type LazyList<Item> = Iterable<Item> & { readonly length: number };

/** For items that are too large to be held together. Each pass over the list makes them anew. */
export function mapLazily<Source, Item>(
  sources: readonly Source[],
  make: (source: Source) => Item,
): LazyList<Item> {
  return {
    length: sources.length,
    *[Symbol.iterator]() {
      for (const source of sources) yield make(source);
    },
  };
}
