import path from "node:path";
import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { db, transaction } from "../database/client";
import { openEmbedder } from "../embedding/open-embedder";
import { defineUseCase } from "../use-case";
import { startPreparation, stopPreparation } from "./preparation";
import { readRoster } from "./read-roster";
import { writeRouterSetting } from "./router-setting";

const folderSchema = z
  .string()
  .trim()
  .refine(
    (folder) => path.isAbsolute(folder) && !folder.includes("\0"),
    "The folder needs its full path, on the machine that runs the studio.",
  );

/** Takes up the model in a folder, once it has been seen to run. Null goes back to the download. */
export const setEmbeddingFolder = defineUseCase({
  permission: "administer",
  input: z.object({ folder: folderSchema.nullable() }),
  async run(actor, { folder }) {
    const opened = await openEmbedder(folder);
    if (folder && !opened.ok) return opened;
    const saved = await transaction(async (tx) => {
      await writeRouterSetting(tx, folder ? { folder, method: "embedding" } : { folder });
      const action = folder ? "embedding.folder-set" : "embedding.folder-cleared";
      await recordEvent(tx, actor, null, { action });
      return ok(undefined);
    });
    if (folder) startPreparation("embedding", folder, await readRoster(db()));
    else stopPreparation();
    return saved;
  },
});
