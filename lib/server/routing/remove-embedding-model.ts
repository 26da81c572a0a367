import fs from "node:fs/promises";
import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { explainDiskError } from "../disk/disk-failure";
import { downloadFolder, HUB_MODEL, vectorFolder } from "../embedding/hub-model";
import { defineUseCase } from "../use-case";
import { stopPreparation } from "./preparation";

/** Deletes the download and the cached vectors. A folder that an owner named is never touched. */
export const removeEmbeddingModel = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run(actor) {
    stopPreparation();
    for (const folder of [downloadFolder(HUB_MODEL), vectorFolder()]) {
      try {
        await fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
      } catch (error) {
        const { message, remedy } = explainDiskError(error);
        return fail("unavailable", `\`${folder}\` cannot be removed. ${message}`, remedy);
      }
    }
    return transaction(async (tx) => {
      await recordEvent(tx, actor, null, { action: "embedding.removed" });
      return ok(undefined);
    });
  },
});
