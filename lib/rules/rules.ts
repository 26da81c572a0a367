import { PROFILES } from "./profiles";
import type { Rule } from "./rule";

export type { Rule };

/** Every rule that some profile lists, by id. */
export const RULES: readonly Rule[] = [...new Set(Object.values(PROFILES).flat())].sort((a, b) =>
  a.id < b.id ? -1 : 1,
);
