import type { Overlap } from "../router";

export interface Cluster {
  names: string[];
  /** Among its own agents, worst first. */
  overlaps: Overlap[];
}

/** More than this, and a cluster's lines can no longer be followed by eye. */
const LEGIBLE_SIZE = 8;

/**
 * Groups agents along their worst overlaps, which come first in `overlaps`. A chain of faint ones
 * would join a whole roster into one tangle, so clusters stop merging at a legible size.
 */
export function clusterOverlaps(overlaps: readonly Overlap[]): Cluster[] {
  const homes = new Map<string, Cluster>();
  function homeOf(name: string): Cluster {
    const home = homes.get(name) ?? { names: [name], overlaps: [] };
    homes.set(name, home);
    return home;
  }
  function mergeWhere(allows: (sizeOfA: number, sizeOfB: number) => boolean): void {
    for (const { a, b } of overlaps) {
      const [kept, joining] = [homeOf(a), homeOf(b)];
      if (kept === joining || !allows(kept.names.length, joining.names.length)) continue;
      kept.names.push(...joining.names);
      for (const name of joining.names) homes.set(name, kept);
    }
  }
  mergeWhere((a, b) => a + b <= LEGIBLE_SIZE);
  // An agent whose every partner is in a full cluster still belongs on the map.
  mergeWhere((a, b) => a === 1 || b === 1);

  const clusters = new Set<Cluster>();
  for (const overlap of overlaps) {
    const home = homeOf(overlap.a);
    if (home !== homeOf(overlap.b)) continue;
    home.overlaps.push(overlap);
    clusters.add(home);
  }
  const trouble = (cluster: Cluster) =>
    cluster.overlaps.reduce((sum, { score }) => sum + score ** 2, 0);
  return [...clusters].sort((x, y) => trouble(y) - trouble(x));
}

/** The phrases that are blamed most across a cluster. */
export function themeOf({ overlaps }: Cluster, limit: number): string[] {
  const blame = new Map<string, number>();
  for (const { phrases, score } of overlaps) {
    for (const side of [phrases.a, phrases.b]) {
      for (const [rank, phrase] of side.entries()) {
        const key = phrase.toLowerCase();
        blame.set(key, (blame.get(key) ?? 0) + score / (rank + 2));
      }
    }
  }
  const theme: string[] = [];
  for (const [phrase] of [...blame].sort((x, y) => y[1] - x[1])) {
    const isNew = theme.every((other) => !other.includes(phrase) && !phrase.includes(other));
    if (isNew && theme.length < limit) theme.push(phrase);
  }
  return theme;
}
