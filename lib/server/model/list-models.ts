import { z } from "zod";
import { ok } from "@/lib/result";
import { may } from "../actor/actor";
import { db } from "../database/client";
import { summariseSecret } from "../secret/stored-secret";
import { readRealTestPolicy } from "../settings/read-policy";
import { defineUseCase } from "../use-case";
import { readDefaultModel } from "./default-model";
import { modelOf, secretOf } from "./model";

/** Every member learns which model is the default. Addresses and the rest are for owners. */
export const listModels = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const endpoints = may(actor, "administer")
      ? await db().modelEndpoint.findMany({
          orderBy: [{ provider: "asc" }, { modelId: "asc" }, { id: "asc" }],
        })
      : [];
    const models = endpoints.map((endpoint) => {
      const { label, provider, address, modelId } = modelOf(endpoint);
      const { id, timeoutSeconds, isDefault } = endpoint;
      const secret = secretOf(endpoint);
      const key = secret && summariseSecret(secret);
      return {
        id,
        label,
        provider,
        address,
        modelId,
        timeoutSeconds,
        key,
        isDefault: isDefault === true,
      };
    });
    const defaultLabel = (await readDefaultModel(db()))?.label ?? null;
    return ok({ models, defaultLabel, policy: await readRealTestPolicy(db()) });
  },
});
