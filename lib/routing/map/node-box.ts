/** The room that an agent takes on the map, in pixels: a dot, with two lines of name beside it. */
export const NODE_BOX = { width: 100, dot: 20, label: 30 } as const;

/** The narrowest that a cluster is drawn. It stretches from there, which only adds room. */
export const CLUSTER_WIDTH = 310;
