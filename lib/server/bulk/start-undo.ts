import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { transaction } from "../database/client";
import { getJob } from "../job/get-job";
import { insertJob } from "../job/insert-job";
import { defineUseCase } from "../use-case";

/** Queues taking back what a job of edits changed. */
export const startUndo = defineUseCase({
  permission: "edit",
  input: z.object({ id: z.string() }),
  async run(actor, { id }) {
    const job = await getJob(actor, { id });
    if (!job.ok) return job;
    const inputs = job.value.outcomes.flatMap(({ slug, revision }) =>
      revision === undefined ? [] : { slug, revision },
    );
    if (inputs.length === 0) {
      return fail(
        "invalid",
        "This job has no edit to undo.",
        "If it is running, wait for its end.",
      );
    }
    return transaction(async (tx) => ok({ jobId: await insertJob(tx, actor, "undo", inputs) }));
  },
});
