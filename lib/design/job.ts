import { z } from "zod";

export const JOB_KINDS = ["import", "evaluate", "publish", "recheck"] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** What became of one design in a job. */
export const outcomeSchema = z.object({
  slug: z.string(),
  result: z.enum(["created", "updated", "unchanged", "passed", "published", "failed"]),
  notes: z.array(z.string()),
});
export type Outcome = z.infer<typeof outcomeSchema>;
