import type { Content } from "@/lib/formats/content";
import type { Finding, Fix } from "@/lib/rules/finding";
import { applyFix } from "@/lib/rules/fix";
import type { RuleSettings } from "@/lib/rules/settings";
import { settle } from "@/lib/rules/settle";
import { applyTeamFix } from "@/lib/rules/team/fix-team";
import { traitsOf } from "./kinds";

/** With no rule, applies every safe fix. Naming a rule asks for its fixes alone, safe or not. */
export function fixDesign(content: Content, settings: RuleSettings, rule?: string): Content {
  function check(current: Content): Finding[] {
    const findings = traitsOf(current).check(current, { settings });
    if (rule === undefined) return findings;
    return findings
      .filter((finding) => finding.rule === rule)
      .map(({ fix, ...finding }) => ({ ...finding, fix: fix && { ...fix, safe: true } }));
  }
  return settle(content, check, apply);
}

function apply(content: Content, fix: Fix): Content {
  return content.kind === "agent" ? applyFix(content, fix) : applyTeamFix(content, fix);
}
