/** One figure, beside the peer or baseline that was measured in the same run. */
export interface Measurement {
  what: string;
  unit: "%" | "ms" | "saves" | "writes" | "MB" | "KB";
  value: number;
  beside: { what: string; value: number };
  /** Left out of a figure that only explains another. */
  aim?: { text: string; met: boolean };
}

export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * fraction) - 1)] ?? Number.NaN;
}

export function elapsed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
