import type { GateResult } from "@/lib/release/gate";

/** What one routing gate says of a report. */
export type GateOutcome = Pick<GateResult, "status" | "summary" | "findings">;
export type GateFinding = GateResult["findings"][number];

export function notApplicable(summary: string): GateOutcome {
  return { status: "not_applicable", summary, findings: [] };
}

/** It fails exactly when a finding is an error. */
export function outcomeOf(summary: string, findings: GateFinding[]): GateOutcome {
  const fails = findings.some(({ severity }) => severity === "error");
  return { status: fails ? "fail" : "pass", summary, findings };
}
