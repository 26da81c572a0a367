import { z } from "zod";
import { modelLabel } from "@/lib/models/endpoint";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { changeDefault } from "./change-default";
import { endpointInputSchema, resolveEndpoint } from "./endpoint-input";

/** Adds a model, or changes the one named by `id`. */
export const saveModel = defineUseCase({
  permission: "administer",
  input: endpointInputSchema.extend({ makeDefault: z.boolean().default(false) }),
  run: (actor, { makeDefault, ...input }) =>
    transaction(async (tx) => {
      const endpoint = await resolveEndpoint(tx, input);
      if (!endpoint.ok) return endpoint;
      const data = endpoint.value;
      const { id } = await (input.id === undefined
        ? tx.modelEndpoint.create({ data })
        : tx.modelEndpoint.update({ where: { id: input.id }, data }));
      await recordEvent(tx, actor, null, {
        action: input.id === undefined ? "model.added" : "model.changed",
        model: modelLabel(data),
        address: data.address,
      });
      if (makeDefault) await changeDefault(tx, actor, id);
      return ok({ id });
    }),
});
