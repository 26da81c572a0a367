import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { isPreparing, stopPreparation } from "./preparation";

export const cancelPreparation = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run(actor) {
    if (!isPreparing()) return ok(undefined);
    stopPreparation();
    return transaction(async (tx) => {
      await recordEvent(tx, actor, null, { action: "embedding.cancelled" });
      return ok(undefined);
    });
  },
});
