import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { db, transaction } from "../database/client";
import { hubAddress } from "../embedding/fetch-hub-file";
import { chosenFolder } from "../embedding/open-embedder";
import { defineUseCase } from "../use-case";
import { isPreparing, startPreparation } from "./preparation";
import { readRoster } from "./read-roster";
import { readRouterSetting, writeRouterSetting } from "./router-setting";

/** Starts the download and returns. The studio routes by embedding as soon as it is whole. */
export const downloadEmbeddingModel = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run(actor) {
    const hub = hubAddress();
    if (!hub.ok) return hub;
    if (isPreparing()) return ok(undefined);
    const saved = await transaction(async (tx) => {
      if (chosenFolder((await readRouterSetting(tx)).folder)) {
        const message = "The model is read from a folder, so a download would go unused.";
        return fail("conflict", message, "Stop using the folder first.");
      }
      await writeRouterSetting(tx, { method: "embedding" });
      await recordEvent(tx, actor, null, { action: "embedding.requested" });
      return ok(undefined);
    });
    if (saved.ok) startPreparation("downloading", null, await readRoster(db()));
    return saved;
  },
});
