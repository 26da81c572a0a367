import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { db, transaction } from "../database/client";
import { insertJob } from "../job/insert-job";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { planNewFiles } from "./plan-new-files";
import { surveyTarget } from "./survey-target";

/** Keeps a folder in step with drafts from now on, and queues the import of what it holds. */
export const linkFolder = defineUseCase({
  permission: "administer",
  input: z.object({ target: z.string(), adopt: z.boolean().default(false) }),
  async run(actor, { target: name, adopt }) {
    const found = await findTarget(db(), name);
    if (!found.ok) return found;
    if (found.value.kind !== "folder") {
      const remedy = "Add the folder that holds the definitions as a target, and link that.";
      return fail("invalid", "Only a project's folder can be linked.", remedy);
    }
    const target = { ...found.value, isLinked: true };
    const survey = await surveyTarget(db(), target);
    if (!survey.ok) return survey;
    const { untracked, broken } = survey.value;
    const steps = await planNewFiles(db(), target, survey.value, untracked, adopt);

    return transaction(async (tx) => {
      const where = { id: target.id, isLinked: false };
      const { count } = await tx.target.updateMany({ where, data: { isLinked: true } });
      if (count > 0) await recordEvent(tx, actor, null, { action: "folder.linked", target: name });
      const jobId = steps.length > 0 ? await insertJob(tx, actor, "import", steps) : null;
      return ok({ jobId, errors: broken });
    });
  },
});
