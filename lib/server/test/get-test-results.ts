import { z } from "zod";
import { caseRecordSchema } from "@/lib/behaviour/results/case-record";
import { type Grid, gridOf } from "@/lib/behaviour/results/grid";
import type { Verdict } from "@/lib/release/stage";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findDesign } from "../design/find-design";
import { readDefaultModel } from "../model/default-model";
import { requiresRealTest } from "../settings/read-policy";
import { defineUseCase } from "../use-case";
import { LISTED_RUN, type ListedRun, listedRun } from "./listed-run";
import { readBehaviour } from "./read-behaviour";

const RUNS_LISTED = 20;

export interface PastRun extends ListedRun {
  /** Of the evaluation that it ended in, if any. */
  verdict: Verdict | null;
  /** How many cases had their turn, and how many of them passed. */
  cases: number;
  passed: number;
}

export interface TestResults extends Grid {
  /** The newest first. */
  runs: PastRun[];
  /** The default model's label. */
  model: string | null;
  requiresRealTest: boolean;
}

/** A design's cases by its latest versions and its live one. */
export const getTestResults = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), versions: z.int().min(1).max(50).default(8) }),
  async run(_actor, { slug, versions: take }): Promise<Result<TestResults>> {
    const found = await findDesign(db(), slug);
    if (!found.ok) return found;
    const design = found.value;
    const where = { designId: design.id };
    const versions = await db().version.findMany({ where, orderBy: { number: "desc" }, take });
    const isLive = ({ id }: { id: string }) => id === design.liveVersionId;
    if (!versions.some(isLive)) {
      versions.push(...(await db().version.findMany({ where: { liveOf: { id: design.id } } })));
    }
    const tested = await Promise.all(
      versions.map(async (version) => ({
        version: version.number,
        isLive: isLive(version),
        behaviour: await readBehaviour(db(), design, parseContent(version.content)),
      })),
    );
    return ok({
      ...gridOf(tested),
      runs: await readPastRuns(design.id),
      model: (await readDefaultModel(db()))?.label ?? null,
      requiresRealTest: await requiresRealTest(db()),
    });
  },
});

async function readPastRuns(designId: string): Promise<PastRun[]> {
  const runs = await db().testRun.findMany({
    where: { version: { designId } },
    include: { ...LISTED_RUN, results: { select: { record: true } } },
    orderBy: { id: "desc" },
    take: RUNS_LISTED,
  });
  const evaluations = await db().evaluation.findMany({
    where: { id: { in: runs.flatMap(({ evaluationId }) => evaluationId ?? []) } },
    select: { id: true, verdict: true },
  });
  return runs.map((run) => {
    const records = run.results.map(({ record }) => caseRecordSchema.parse(JSON.parse(record)));
    return {
      ...listedRun(run),
      verdict: evaluations.find(({ id }) => id === run.evaluationId)?.verdict ?? null,
      cases: records.length,
      passed: records.filter(({ passed }) => passed).length,
    };
  });
}
