import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import type { Approval } from "@/lib/review/tally";
import { db } from "../database/client";
import { type DesignRow, selectDesigns } from "../database/sqlite-queries";
import { readApproval } from "../review/read-approval";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";

export interface DesignHeading extends DesignRow {
  archived: boolean;
  sourcePath: string | null;
  /** Its review and the policy, with the tally of the latest version once that has passed. */
  approval: Approval | null;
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
    const approval = await readApproval(db(), row.id, row.stage === "ready" ? row.latest : null);
    return ok({ ...row, archived: archivedAt !== null, sourcePath, approval });
  },
});
