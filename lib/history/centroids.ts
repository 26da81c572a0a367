export type Vector = ReadonlyMap<string, number>;

/** A feature that this many groups have tells none of them apart, and would slow every search. */
const MOST_HOLDERS = 400;

export interface Centroids {
  add(group: number, vector: Vector): void;
  /** The cosine with each group that shares a feature. */
  cosines(vector: Vector): Map<number, number>;
  has(group: number): boolean;
}

/** The sums of some groups' vectors, indexed by feature so that a search meets only those alike. */
export function centroids(): Centroids {
  const holders = new Map<string, Map<number, number>>();
  const squares = new Map<number, number>();
  return {
    add(group, vector) {
      for (const [feature, weight] of vector) {
        const weights = holders.get(feature) ?? new Map<number, number>();
        const before = weights.get(group) ?? 0;
        holders.set(feature, weights.set(group, before + weight));
        squares.set(group, (squares.get(group) ?? 0) + (before + weight) ** 2 - before ** 2);
      }
    },
    cosines(vector) {
      const products = new Map<number, number>();
      for (const [feature, weight] of vector) {
        const weights = holders.get(feature);
        if (!weights || weights.size > MOST_HOLDERS) continue;
        for (const [group, held] of weights) {
          products.set(group, (products.get(group) ?? 0) + weight * held);
        }
      }
      const length = lengthOf(vector);
      for (const [group, product] of products) {
        products.set(group, product / length / Math.sqrt(squares.get(group) ?? 1));
      }
      return products;
    },
    has: (group) => squares.has(group),
  };
}

export function lengthOf(vector: Vector): number {
  let squares = 0;
  for (const weight of vector.values()) squares += weight ** 2;
  return Math.sqrt(squares);
}

export function sumOf(vectors: readonly Vector[]): Vector {
  const sum = new Map<string, number>();
  for (const vector of vectors) {
    for (const [feature, weight] of vector) sum.set(feature, (sum.get(feature) ?? 0) + weight);
  }
  return sum;
}
