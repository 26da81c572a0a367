import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { PROFILES } from "./profiles";
import type { Rule } from "./rule";
import { teamRulesFor } from "./team/team-profiles";
import type { TeamRule } from "./team/team-rule";

export type { Rule };

export type RuleSummary = Pick<Rule, "id" | "title" | "why" | "severity">;

/** Every agent rule that some profile lists, by id. */
export const RULES: readonly Rule[] = byId([...new Set(Object.values(PROFILES).flat())]);

export const TEAM_RULES: readonly TeamRule[] = byId(teamRulesFor(TEAM_FORMAT_IDS));

/** Every id that can be tuned, once. Where both kinds of design have a rule, one setting binds both. */
export const ALL_RULES: readonly RuleSummary[] = byId([
  ...RULES,
  ...TEAM_RULES.filter(({ id }) => RULES.every((rule) => rule.id !== id)),
]);

function byId<Listed extends RuleSummary>(rules: readonly Listed[]): Listed[] {
  return rules.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
