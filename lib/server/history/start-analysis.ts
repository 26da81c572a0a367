import { z } from "zod";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { insertJob } from "../job/insert-job";
import { defineUseCase } from "../use-case";

/** Queues the analysis of the history. Asked twice, it is still made once. */
export const startAnalysis = defineUseCase({
  permission: "edit",
  input: z.object({}),
  run: (actor) =>
    transaction(async (tx) => {
      const running = await tx.job.findFirst({ where: { kind: "analyse", status: "running" } });
      return ok({ jobId: running?.id ?? (await insertJob(tx, actor, "analyse", [])) });
    }),
});
