import { LEGION_CHECKS } from "./profiles";
import type { Rule } from "./rule";

export type { Rule };

export const RULES: readonly Rule[] = LEGION_CHECKS;
