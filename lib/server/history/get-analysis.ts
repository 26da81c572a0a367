import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readGrounds } from "./analyse-history";

/** So many entries take a second or two, which needs no job. */
const QUICK = { lexical: 1_000, embedding: 100 };

export interface AnalysisState {
  /** The clusters can be listed without a long wait. */
  isAtHand: boolean;
  /** The latest job, if it is running or was stopped. */
  jobId: string | null;
}

/** Whether the history needs a job to analyse it. */
export const getAnalysis = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(): Promise<Result<AnalysisState>> {
    const { key, entries, router } = await readGrounds(db());
    const isQuick = entries <= (router.method === "lexical" ? QUICK.lexical : QUICK.embedding);
    if (isQuick || (await db().historyAnalysis.count({ where: { key } })) > 0) {
      return ok({ isAtHand: true, jobId: null });
    }
    const job = await db().job.findFirst({
      where: { kind: "analyse" },
      orderBy: { createdAt: "desc" },
    });
    return ok({ isAtHand: false, jobId: job && job.status !== "done" ? job.id : null });
  },
});
