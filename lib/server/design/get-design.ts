import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { selectDesigns } from "../database/design-queries";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";
import { type Heading, headingReader } from "./read-heading";

export interface DesignHeading extends Heading {
  archived: boolean;
  sourcePath: string | null;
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
    const { archivedAt, sourcePath } = await db().design.findUniqueOrThrow({
      where: { id: row.id },
      select: { archivedAt: true, sourcePath: true },
    });
    const readHeading = await headingReader(db());
    return ok({ ...(await readHeading(row)), archived: archivedAt !== null, sourcePath });
  },
});
