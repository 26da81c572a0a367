import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";

/** For good. What its guests wrote stays, under their names. */
export const revokeLink = defineUseCase({
  permission: "edit",
  input: z.object({ id: z.string() }),
  run: (actor, { id }) =>
    transaction(async (tx) => {
      const link = await tx.shareLink.findUnique({ where: { id } });
      if (!link) return fail("not_found", "There is no such link.", "Reload the page.");
      if (link.revokedAt) return ok(null);
      await tx.shareLink.update({ where: { id }, data: { revokedAt: new Date() } });
      const { designId, access } = link;
      await recordEvent(tx, actor, designId, { action: "link.revoked", link: id, access });
      return ok(null);
    }),
});
