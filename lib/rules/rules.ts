import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { RULES } from "./profiles";
import { byId, type Rule } from "./rule";
import { teamRulesFor } from "./team/team-profiles";
import type { TeamRule } from "./team/team-rule";

export { RULES, type Rule };

export type RuleSummary = Pick<Rule, "id" | "title" | "why" | "severity">;

export const TEAM_RULES: readonly TeamRule[] = byId(teamRulesFor(TEAM_FORMAT_IDS));

/** Every id that can be tuned, once. Where both kinds of design have a rule, one setting binds both. */
export const ALL_RULES: readonly RuleSummary[] = byId([
  ...RULES,
  ...TEAM_RULES.filter(({ id }) => RULES.every((rule) => rule.id !== id)),
]);
