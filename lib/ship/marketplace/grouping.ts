export const GROUPINGS = ["agent", "division", "all"] as const;
export type Grouping = (typeof GROUPINGS)[number];
