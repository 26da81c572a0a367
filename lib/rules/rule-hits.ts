import { z } from "zod";
import { type Finding, SEVERITIES } from "./finding";

/** What one rule finds in one design, without the details. */
export const ruleHitSchema = z.object({
  rule: z.string(),
  /** The gravest of its findings. */
  severity: z.enum(SEVERITIES),
  fix: z.enum(["safe", "unsafe"]).nullable(),
});
export type RuleHit = z.infer<typeof ruleHitSchema>;

export function ruleHits(findings: readonly Finding[]): RuleHit[] {
  return [...new Set(findings.map(({ rule }) => rule))].map((rule) => {
    const own = findings.filter((finding) => finding.rule === rule);
    const severity = SEVERITIES.find((level) => own.some((one) => one.severity === level));
    const fixes = own.flatMap(({ fix }) => fix ?? []);
    const safety = fixes.some(({ safe }) => safe) ? "safe" : "unsafe";
    return { rule, severity: severity ?? "info", fix: fixes.length > 0 ? safety : null };
  });
}
