import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";

/** Stops keeping drafts in step. Files, designs and installed versions stay as they are. */
export const unlinkFolder = defineUseCase({
  permission: "administer",
  input: z.object({ target: z.string() }),
  run: (actor, { target: name }) =>
    transaction(async (tx) => {
      const target = await findTarget(tx, name);
      if (!target.ok) return target;
      const { id, isLinked } = target.value;
      if (!isLinked) return ok(undefined);
      await tx.target.update({ where: { id }, data: { isLinked: false }, select: { id: true } });
      await tx.installation.updateMany({
        where: { targetId: id, isCurrent: true, versionId: null },
        data: { isCurrent: null },
      });
      await recordEvent(tx, actor, null, { action: "folder.unlinked", target: name });
      return ok(undefined);
    }),
});
