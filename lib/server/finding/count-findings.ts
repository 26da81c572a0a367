import { z } from "zod";
import { DESIGN_KINDS, type DesignKind } from "@/lib/design/design-kind";
import { ok } from "@/lib/result";
import { SEVERITIES, type Severity } from "@/lib/rules/finding";
import { RULES, type RuleSummary, TEAM_RULES } from "@/lib/rules/rules";
import type { RuleSettings } from "@/lib/rules/settings";
import { db } from "../database/client";
import { countRuleHits, type HitCount } from "../database/finding-queries";
import { whileUnchanged } from "../database/while-unchanged";
import { BEHIND } from "../draft/index-stale-drafts";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";

export interface RuleCount extends Omit<RuleSummary, "title"> {
  level: Severity | "off" | "default";
  /** The gravest that it finds now. Null for a tuned rule that finds nothing. */
  found: Severity | null;
  designs: number;
  /** How many of them it finds that gravely. */
  gravest: number;
  fixable: number;
  /** How many of the fixable have a fix that keeps the author's meaning. */
  safe: number;
}

const RULES_OF: Record<DesignKind, readonly RuleSummary[]> = { agent: RULES, team: TEAM_RULES };

const hitCounts = whileUnchanged(() => countRuleHits(db()));

/** The drafts' findings by rule, gravest first. A tuned rule stays listed, so that it can be reset. */
export const countFindings = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    // Asked first, so that counts read during a recount are never taken for its result.
    const isCounting =
      (await db().job.count({ where: { kind: "recheck", status: "running" } })) > 0 ||
      (await db().draft.count({ where: BEHIND })) > 0;
    const settings = await readRuleSettings(db());
    const hits = await hitCounts();
    const libraries = DESIGN_KINDS.map((kind) => {
      const ofKind = hits.filter((hit) => hit.kind === kind);
      const rules = RULES_OF[kind]
        .map((rule) => countOf(rule, ofKind, settings))
        .filter(({ designs, level }) => designs > 0 || level !== "default")
        .sort((a, b) => gravity(a) - gravity(b) || b.designs - a.designs);
      return { kind, rules };
    });
    return ok({ libraries, isCounting });
  },
});

function countOf(
  { id, why, severity }: RuleSummary,
  hits: readonly HitCount[],
  settings: RuleSettings,
): RuleCount {
  const own = hits.filter(({ rule }) => rule === id);
  const total = (some: HitCount[]): number => some.reduce((sum, { designs }) => sum + designs, 0);
  const found = SEVERITIES.find((level) => own.some((hit) => hit.severity === level)) ?? null;
  return {
    id,
    why,
    severity,
    level: settings[id] ?? "default",
    found,
    designs: total(own),
    gravest: total(own.filter((hit) => hit.severity === found)),
    fixable: total(own.filter(({ fix }) => fix !== null)),
    safe: total(own.filter(({ fix }) => fix === "safe")),
  };
}

function gravity({ found }: RuleCount): number {
  return found ? SEVERITIES.indexOf(found) : SEVERITIES.length;
}
