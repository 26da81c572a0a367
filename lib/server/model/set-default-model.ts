import { z } from "zod";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { changeDefault } from "./change-default";
import { NO_SUCH_MODEL } from "./endpoint-input";

export const setDefaultModel = defineUseCase({
  permission: "administer",
  input: z.object({ id: z.string().nullable() }),
  run: (actor, { id }) =>
    transaction(async (tx) => {
      if (id !== null && !(await tx.modelEndpoint.findUnique({ where: { id } })))
        return NO_SUCH_MODEL;
      await changeDefault(tx, actor, id);
      return ok(undefined);
    }),
});
