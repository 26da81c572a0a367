import { z } from "zod";
import type { GateResult } from "@/lib/release/gate";
import type { Verdict } from "@/lib/release/stage";

export const JOB_KINDS = ["import", "evaluate", "publish", "recheck", "test"] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** What became of one design in a job. */
export const outcomeSchema = z.object({
  slug: z.string(),
  result: z.enum(["created", "updated", "unchanged", "passed", "published", "blocked", "failed"]),
  notes: z.array(z.string()),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export function outcomeOf(
  slug: string,
  { verdict, gates }: { verdict: Verdict | null; gates: readonly GateResult[] },
): Outcome {
  const notes = gates
    .filter(({ status, required }) => status === "fail" || (required && status === "blocked"))
    .map(({ status, summary, findings: [first] }) =>
      status === "blocked" && first ? `${summary} ${first.message}` : summary,
    );
  if (verdict === null) return { slug, result: "blocked", notes };
  return { slug, result: verdict === "pass" ? "passed" : "failed", notes };
}
