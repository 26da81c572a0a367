import { z } from "zod";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { insertJob } from "./insert-job";

/** Queues evaluating or publishing many designs. Each still goes through its own use case. */
export const startBulkJob = defineUseCase({
  permission: "edit",
  input: z.object({ kind: z.enum(["evaluate", "publish"]), slugs: z.array(z.string()).min(1) }),
  run: (actor, { kind, slugs }) =>
    transaction(async (tx) => {
      // In order, so that of two namesakes it is `twin` that goes live, and not `twin-2`.
      const inputs = slugs.toSorted().map((slug) => ({ slug }));
      return ok({ jobId: await insertJob(tx, actor, kind, inputs) });
    }),
});
