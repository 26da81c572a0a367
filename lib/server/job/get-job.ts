import { z } from "zod";
import type { DesignKind } from "@/lib/design/design-kind";
import { JOB_KINDS, type JobKind, type Outcome, outcomeSchema } from "@/lib/design/job";
import { fail, ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import type { JobStatus } from "../database/generated/client";
import { findTest, type TestAddress } from "../test/find-test";
import { defineUseCase } from "../use-case";

export interface JobReport {
  id: string;
  kind: JobKind;
  status: JobStatus;
  done: number;
  total: number;
  error: string | null;
  /** A test has a page of its own. */
  test: TestAddress | null;
  /** Empty until the job is over. */
  outcomes: (Outcome & { kind: DesignKind })[];
}

export const getJob = defineUseCase({
  permission: "read",
  input: z.object({ id: z.string() }),
  async run(_actor, { id }): Promise<Result<JobReport>> {
    const job = await db().job.findUnique({ where: { id } });
    if (!job) return fail("not_found", "There is no such job.", "Check its address.");
    const { status, done, total, error } = job;
    const items =
      status === "running"
        ? []
        : await db().jobItem.findMany({
            where: { jobId: id },
            select: { outcome: true },
            orderBy: { position: "asc" },
          });
    const teams = await db().design.findMany({ where: { kind: "team" }, select: { slug: true } });
    const teamSlugs = new Set(teams.map(({ slug }) => slug));
    const outcomes = items
      .flatMap(({ outcome }) => (outcome ? outcomeSchema.parse(JSON.parse(outcome)) : []))
      .map(
        (outcome) =>
          ({ ...outcome, kind: teamSlugs.has(outcome.slug) ? "team" : "agent" }) as const,
      );
    return ok({
      id,
      kind: z.enum(JOB_KINDS).parse(job.kind),
      status,
      done,
      total,
      error,
      test: job.kind === "test" ? await findTest(db(), { jobId: id }) : null,
      outcomes,
    });
  },
});
