import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { liveNamesake } from "../release/live-namesake";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";

/** Undoes archiving. A design whose name has gone live elsewhere comes back unpublished. */
export const unarchiveDesigns = defineUseCase({
  permission: "edit",
  input: z.object({ slugs: z.array(z.string()) }),
  run: (actor, { slugs }) =>
    transaction(async (tx) => {
      const unpublished: string[] = [];
      for (const slug of slugs) {
        const design = await findDesign(tx, slug);
        if (!design.ok) return design;
        const { id, archivedAt } = design.value;
        if (!archivedAt) continue;
        const live = await tx.design.findUnique({ where: { id } }).live({ select: { name: true } });
        const displaced = live && (await liveNamesake(tx, design.value, live.name));
        if (displaced) unpublished.push(design.value.slug);
        const liveness = displaced ? { liveVersionId: null } : { liveName: live?.name };
        await tx.design.update({
          where: { id },
          data: { archivedAt: null, ...liveness },
          select: { id: true },
        });
        await recordEvent(tx, actor, id, { action: "design.unarchived" });
      }
      return ok({ unpublished });
    }),
});
