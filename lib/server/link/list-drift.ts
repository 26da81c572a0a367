import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import { type DriftSummary, summariseDrift } from "@/lib/ship/drift";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { getStatus } from "./get-status";

/** How far each folder has drifted. No gateway is asked, since one that is away takes long to say so. */
export const listDrift = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor): Promise<Result<DriftSummary[]>> {
    const folders = await db().target.findMany({
      where: { archivedAt: null, kind: { not: "gateway" } },
      select: { name: true },
      orderBy: { name: "asc" },
    });
    const summaries: DriftSummary[] = [];
    for (const { name } of folders) {
      await letOthersRun();
      const status = await getStatus(actor, { target: name });
      if (status.ok) summaries.push(...status.value.targets.map(summariseDrift));
    }
    return ok(summaries);
  },
});
