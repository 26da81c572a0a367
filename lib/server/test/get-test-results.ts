import { z } from "zod";
import { type Grid, gridOf } from "@/lib/behaviour/results/grid";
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

export interface TestResults extends Grid {
  /** The newest first. */
  runs: ListedRun[];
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
    const runs = await db().testRun.findMany({
      where: { version: where },
      include: LISTED_RUN,
      orderBy: { id: "desc" },
      take: RUNS_LISTED,
    });
    return ok({
      ...gridOf(tested),
      runs: runs.map(listedRun),
      model: (await readDefaultModel(db()))?.label ?? null,
      requiresRealTest: await requiresRealTest(db()),
    });
  },
});
