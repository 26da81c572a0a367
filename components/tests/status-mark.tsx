import { clsx } from "clsx";
import { Check, CircleDashed, History, X } from "lucide-react";
import type { ReactNode } from "react";
import type { CaseRecord } from "@/lib/behaviour/results/case-record";
import type { CaseStatus } from "@/lib/behaviour/results/standing";

export const CASE_LOOKS = {
  pass: { label: "Passed", Icon: Check, tint: "good", ink: "text-good" },
  fail: { label: "Failed", Icon: X, tint: "bad", ink: "text-bad" },
  not_run: { label: "No result", Icon: CircleDashed, tint: "neutral", ink: "text-muted" },
  stale: { label: "Stale", Icon: History, tint: "warn", ink: "text-warn" },
} as const satisfies Record<CaseStatus, unknown>;

export function statusOf(record: CaseRecord | null): CaseStatus {
  if (!record || record.passed === null) return "not_run";
  return record.passed ? "pass" : "fail";
}

export function StatusMark({ status }: { status: CaseStatus }): ReactNode {
  const { Icon, label, ink } = CASE_LOOKS[status];
  return <Icon role="img" aria-label={label} className={clsx("mt-0.5", ink)} />;
}
