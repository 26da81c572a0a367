import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";

/** Stops a job after the batch in hand, and a test at once. What it has done stays done. */
export const cancelJob = defineUseCase({
  permission: "edit",
  input: z.object({ id: z.string() }),
  run: (actor, { id }) =>
    transaction(async (tx) => {
      const { count } = await tx.job.updateMany({
        where: { status: "running", OR: [{ id }, { test: { parentJobId: id } }] },
        data: { status: "cancelled" },
      });
      if (count > 0) await recordEvent(tx, actor, null, { action: "job.cancelled", job: id });
      return ok(undefined);
    }),
});
