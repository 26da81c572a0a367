import { z } from "zod";
import { personNameSchema } from "@/lib/people/credentials";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";

export const changeName = defineUseCase({
  permission: "read",
  input: z.object({ name: personNameSchema }),
  run: (actor, { name }) =>
    transaction(async (tx) => {
      if (name === actor.name) return ok({ name });
      const change = { where: { id: actor.id }, data: { name } };
      await tx.actor.update(change);
      await tx.user.updateMany(change);
      await recordEvent(tx, actor, null, { action: "member.renamed", from: actor.name, name });
      return ok({ name });
    }),
});
