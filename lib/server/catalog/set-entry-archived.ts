import { z } from "zod";
import { ENTRY_KINDS, permissionFor } from "@/lib/catalog/entry";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { may } from "../actor/actor";
import { transaction } from "../database/client";
import { defineUseCase, forbidden } from "../use-case";
import { missingEntry } from "./entries";

/** Takes an entry out of the catalog, or puts it back. It keeps its name, so bindings come back too. */
export const setEntryArchived = defineUseCase({
  permission: "edit",
  input: z.object({ kind: z.enum(ENTRY_KINDS), name: z.string(), isArchived: z.boolean() }),
  async run(actor, { kind, name, isArchived }) {
    if (!may(actor, permissionFor(kind))) return forbidden(actor, permissionFor(kind));
    return transaction(async (tx) => {
      const where = { kind_name: { kind, name } };
      const row = await tx.catalogEntry.findUnique({ where });
      if (!row) return missingEntry(kind, name);
      if (isArchived === (row.archivedAt !== null)) return ok(undefined);
      await tx.catalogEntry.update({ where, data: { archivedAt: isArchived ? new Date() : null } });
      const action = isArchived ? "catalog.archived" : "catalog.restored";
      await recordEvent(tx, actor, null, { action, kind, name });
      return ok(undefined);
    });
  },
});
