/** The height that an agent takes on the map, in pixels: a dot, and two lines of its name. */
export const NODE_BOX = { dot: 20, label: 30 } as const;

/** The narrowest that a cluster is drawn. It stretches from there, which only adds room. */
export const CLUSTER_WIDTH = 310;

/** A small cluster has room for longer names. */
export function boxWidthAmong(agents: number): number {
  return agents > 3 ? 100 : 146;
}
