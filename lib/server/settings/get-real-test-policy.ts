import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { readDefaultModel } from "../model/default-model";
import { defineUseCase } from "../use-case";
import { readRealTestPolicy, requiresRealTest } from "./read-policy";

export const getRealTestPolicy = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async () =>
    ok({
      policy: await readRealTestPolicy(db()),
      isRequired: await requiresRealTest(db()),
      model: (await readDefaultModel(db()))?.label ?? null,
    }),
});
