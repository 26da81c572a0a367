import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { readPlacements } from "../target/read-placements";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";

/** Takes designs out of the library and the roster. Everything about them is kept. */
export const archiveDesigns = defineUseCase({
  permission: "edit",
  input: z.object({ slugs: z.array(z.string()) }),
  run: (actor, { slugs }) =>
    transaction(async (tx) => {
      const archived: string[] = [];
      for (const slug of slugs) {
        const design = await findDesign(tx, slug);
        if (!design.ok) return design;
        const { id, archivedAt } = design.value;
        if (archivedAt) continue;
        await tx.design.update({
          where: { id },
          data: { archivedAt: new Date(), liveName: null },
          select: { id: true },
        });
        await recordEvent(tx, actor, id, { action: "design.archived" });
        archived.push(design.value.slug);
      }
      const placed = new Set((await readPlacements(tx)).map(({ slug }) => slug));
      return ok({ archived, stillInstalled: archived.filter((slug) => placed.has(slug)) });
    }),
});
