/** Two sums, so that the processor need not wait for one addition before it starts the next. */
export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let at = 0; at < a.length; at += 2) {
    even += (a[at] ?? 0) * (b[at] ?? 0);
    odd += (a[at + 1] ?? 0) * (b[at + 1] ?? 0);
  }
  return even + odd;
}

/** The direction of their sum, at unit length. Null for no vectors. */
export function middleOf(vectors: readonly Float32Array[]): Float32Array | null {
  const [first, ...rest] = vectors;
  if (!first || rest.length === 0) return first ?? null;
  const sum = Float32Array.from(first);
  for (const vector of rest) {
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + (vector[at] ?? 0);
  }
  const length = Math.sqrt(dot(sum, sum)) || 1;
  return sum.map((value) => value / length);
}
