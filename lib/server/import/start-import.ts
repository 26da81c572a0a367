import { ok } from "@/lib/result";
import { may } from "../actor/actor";
import { db, transaction } from "../database/client";
import { insertJob } from "../job/insert-job";
import { defineUseCase, forbidden } from "../use-case";
import { importInputSchema, planImport } from "./plan-import";

/** Queues the import of every file that can be read, and names those that cannot. */
export const startImport = defineUseCase({
  permission: "edit",
  input: importInputSchema,
  async run(actor, input) {
    if (input.adopt && !may(actor, "administer")) return forbidden(actor, "administer");
    const { steps, errors, skipped } = await planImport(db(), input);
    return transaction(async (tx) =>
      ok({ jobId: await insertJob(tx, actor, "import", steps), errors, skipped }),
    );
  },
});
