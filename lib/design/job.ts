import { z } from "zod";
import type { GateResult } from "@/lib/release/gate";
import type { Verdict } from "@/lib/release/stage";

export const JOB_KINDS = [
  "import",
  "evaluate",
  "publish",
  "recheck",
  "test",
  "edit",
  "undo",
  "analyse",
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** What became of one design in a job. */
export const outcomeSchema = z.object({
  slug: z.string(),
  result: z.enum(["created", "updated", "unchanged", "passed", "published", "blocked", "failed"]),
  notes: z.array(z.string()),
  /** The revision that an edit wrote, by which it can be undone. */
  revision: z.int().optional(),
  /** It failed an evaluation for want of trigger cases, which can be confirmed in bulk. */
  lacksCases: z.literal(true).optional(),
  /** The version that passed is the live one, so there is nothing to publish. */
  isLive: z.literal(true).optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export function outcomeOf(
  slug: string,
  { verdict, gates }: { verdict: Verdict | null; gates: readonly GateResult[] },
): Outcome {
  const notes = gates
    .filter(({ status, required }) => status === "fail" || (required && status === "blocked"))
    .map(({ summary, findings }) => {
      const cause = findings.find(({ severity }) => severity === "error") ?? findings[0];
      return cause ? `${summary} ${cause.message}` : summary;
    });
  if (verdict === null) return { slug, result: "blocked", notes };
  const lacksCases = gates.some(
    ({ gate, status }) => gate === "trigger-cases" && status === "fail",
  );
  const result = verdict === "pass" ? "passed" : "failed";
  return { slug, result, notes, ...(lacksCases && { lacksCases }) };
}
