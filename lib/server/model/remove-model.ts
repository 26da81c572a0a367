import { z } from "zod";
import { modelLabel } from "@/lib/models/endpoint";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { changeDefault } from "./change-default";
import { NO_SUCH_MODEL } from "./endpoint-input";

/** No other model takes a removed default's place: where prompts go is for an owner to say. */
export const removeModel = defineUseCase({
  permission: "administer",
  input: z.object({ id: z.string() }),
  run: (actor, { id }) =>
    transaction(async (tx) => {
      const endpoint = await tx.modelEndpoint.findUnique({ where: { id } });
      if (!endpoint) return NO_SUCH_MODEL;
      if (endpoint.isDefault) await changeDefault(tx, actor, null);
      await tx.modelEndpoint.delete({ where: { id } });
      await recordEvent(tx, actor, null, {
        action: "model.removed",
        model: modelLabel(endpoint),
        address: endpoint.address,
      });
      return ok(undefined);
    }),
});
