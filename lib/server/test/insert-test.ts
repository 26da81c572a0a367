import { needsOf } from "@/lib/behaviour/needs";
import type { TestLimits } from "@/lib/behaviour/results/test-limits";
import type { Transcript } from "@/lib/behaviour/transcript";
import type { Actor } from "../actor/actor";
import { readCatalog } from "../catalog/read-catalog";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { parseContent } from "../database/stored-content";
import { insertJob } from "../job/insert-job";
import { fingerprintsOf } from "./fingerprints";

export interface StartedTest {
  run: number;
  jobId: string;
}

type Source = { model: string } | { recorded: { caseId: string; transcript: Transcript }[] };

/** Stores a test for `runTest`. Recorded output waits in the job's one item until it is graded. */
export async function insertTest(
  tx: Db,
  actor: Actor,
  version: Version,
  source: Source,
  limits: TestLimits,
): Promise<StartedTest> {
  const content = parseContent(version.content);
  const recorded = "recorded" in source ? source.recorded : [];
  const total = recorded.length || needsOf(content).cases.length;
  const jobId = await insertJob(tx, actor, "test", [recorded]);
  await tx.job.update({ where: { id: jobId }, data: { total } });
  const { id } = await tx.testRun.create({
    data: {
      ...limits,
      jobId,
      parentJobId: actor.jobId,
      versionId: version.id,
      source: "model" in source ? "model" : "recorded",
      model: "model" in source ? source.model : null,
      fingerprints: JSON.stringify(fingerprintsOf(content, await readCatalog(tx))),
    },
  });
  return { run: id, jobId };
}
