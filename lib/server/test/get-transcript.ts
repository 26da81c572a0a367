import { z } from "zod";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { needsOf } from "@/lib/behaviour/needs";
import { type CaseRecord, caseRecordSchema } from "@/lib/behaviour/results/case-record";
import { type Transcript, transcriptSchema } from "@/lib/behaviour/transcript";
import { fail, ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";

export interface CaseReport {
  version: number;
  behaviourCase: BehaviourCase;
  record: CaseRecord;
  /** Null for a case that was never started. */
  transcript: Transcript | null;
}

/** All that happened to one case in one test. */
export const getTranscript = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), run: z.int32(), caseId: z.string() }),
  async run(_actor, { slug, run: runId, caseId }): Promise<Result<CaseReport>> {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const row = await db().testResult.findFirst({
      where: { runId, caseId, run: { version: { designId: design.value.id } } },
      include: { run: { select: { version: true } } },
    });
    const cases = row ? needsOf(parseContent(row.run.version.content)).cases : [];
    const behaviourCase = cases.find(({ id }) => id === caseId);
    if (!row || !behaviourCase) {
      return fail("not_found", "That test has no result for this case.", "Choose another cell.");
    }
    return ok({
      version: row.run.version.number,
      behaviourCase,
      record: caseRecordSchema.parse(JSON.parse(row.record)),
      transcript: row.transcript ? transcriptSchema.parse(JSON.parse(row.transcript)) : null,
    });
  },
});
