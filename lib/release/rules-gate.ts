import { targetsOf } from "@/lib/formats/agent-content";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { checkContent, type OtherAgent } from "@/lib/rules/check";
import { plural } from "@/lib/text/plural";
import type { GateResult, GateSubject } from "./gate";

const HARD_RULES = ["secret"];

/** Passes when the profiles of the design's target formats find no error. */
export function rulesGate({ content, others, settings }: GateSubject): GateResult {
  const findings = checkContent(content, { others, settings });
  const errors = findings.filter(({ severity }) => severity === "error");
  const labels = targetsOf(content).map((target) => FORMAT_LABELS[target]);
  const count = errors.length === 0 ? "No errors" : plural(errors.length, "error");
  return {
    gate: "rules",
    title: "Rules",
    required: true,
    status: errors.length === 0 ? "pass" : "fail",
    breach: errors.some(({ rule }) => HARD_RULES.includes(rule)),
    summary: `${count} under the rules for ${new Intl.ListFormat("en-GB").format(labels)}.`,
    findings: findings.map(({ rule, severity, message, remedy, start }) => ({
      rule,
      severity,
      message,
      remedy,
      line: start.line,
    })),
  };
}

/** A live design that has the subject's name, as the rules want to hear of it. */
export function liveAgent(name: string, slug: string): OtherAgent {
  return { name, description: "", label: `the live agent ${slug}` };
}
