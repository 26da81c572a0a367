import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { type DesignRow, selectDesigns } from "../database/sqlite-queries";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";

export interface DesignHeading extends DesignRow {
  archived: boolean;
}

/** Where a design stands, without its content. */
export const getDesign = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  async run(_actor, { slug }): Promise<Result<DesignHeading>> {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const [row] = await selectDesigns(db(), { id: design.value.id });
    if (!row) throw new Error(`${slug} has no draft.`);
    return ok({ ...row, archived: design.value.archivedAt !== null });
  },
});
