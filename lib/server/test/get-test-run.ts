import { z } from "zod";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { needsOf } from "@/lib/behaviour/needs";
import { type CaseRecord, caseRecordSchema } from "@/lib/behaviour/results/case-record";
import { totalTokens } from "@/lib/behaviour/results/grid";
import type { Transcript } from "@/lib/behaviour/transcript";
import { fail, ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findDesign } from "../design/find-design";
import { type Evaluation, parseEvaluation } from "../evaluation/stored-evaluation";
import { defineUseCase } from "../use-case";
import { LISTED_RUN, type ListedRun, listedRun } from "./listed-run";

export interface TestReport extends ListedRun {
  tokenCap: number;
  tokens: Transcript["tokens"];
  /** In the version's order. A case with no record has yet to have its turn. */
  cases: { behaviourCase: BehaviourCase; record: CaseRecord | null }[];
  /** What it ended in. One that was cancelled or interrupted has none. */
  evaluation: Evaluation | null;
}

/** One test of a design, as far as it has come. */
export const getTestRun = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), run: z.int32() }),
  async run(_actor, { slug, run: id }): Promise<Result<TestReport>> {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const run = await db().testRun.findFirst({
      where: { id, version: { designId: design.value.id } },
      include: { ...LISTED_RUN, version: true, results: { select: { record: true } } },
    });
    if (!run) return fail("not_found", `${slug} has no such test.`, "Choose one under Tests.");

    const records = run.results.map(({ record }) => caseRecordSchema.parse(JSON.parse(record)));
    const byCase = new Map(records.map((record) => [record.caseId, record]));
    const cases = needsOf(parseContent(run.version.content))
      .cases.filter(({ id }) => run.source === "model" || byCase.has(id))
      .map((behaviourCase) => ({ behaviourCase, record: byCase.get(behaviourCase.id) ?? null }));
    const evaluation = await db().evaluation.findFirst({ where: { id: run.evaluationId ?? 0 } });
    return ok({
      ...listedRun(run),
      tokenCap: run.tokenCap,
      tokens: totalTokens(records),
      cases,
      evaluation: evaluation && parseEvaluation(evaluation),
    });
  },
});
