import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { NO_SUCH_TARGET, toTarget } from "./find-target";
import { isAt } from "./read-place";

/** Its files and the record of them stay, so that this can be undone. */
export const setTargetRemoved = defineUseCase({
  permission: "administer",
  input: z.object({ id: z.string(), isRemoved: z.boolean() }),
  run: (actor, { id, isRemoved }) =>
    transaction(async (tx) => {
      const row = await tx.target.findUnique({ where: { id } });
      if (!row) return NO_SUCH_TARGET;
      if ((row.archivedAt !== null) === isRemoved) return ok(toTarget(row));
      const inUse = isRemoved ? [] : await tx.target.findMany({ where: { archivedAt: null } });
      const twin = inUse.find((other) => isAt(other, row));
      if (twin) {
        return fail("conflict", `That is now the target "${twin.name}".`, "Use that one.");
      }
      await tx.target.update({
        where: { id },
        data: { archivedAt: isRemoved ? new Date() : null },
      });
      const action = isRemoved ? "target.removed" : "target.restored";
      await recordEvent(tx, actor, null, { action, target: row.name, address: row.address });
      return ok(toTarget(row));
    }),
});
