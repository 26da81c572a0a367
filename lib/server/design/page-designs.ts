import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { STAGES } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { type DesignRow, selectDesigns } from "../database/design-queries";
import { defineUseCase } from "../use-case";

export interface PagedDesign extends DesignRow {
  tags: string[];
  revision: number;
}

/** In the order of their slugs and after a given one, so that a new design shifts no later page. */
export const pageDesigns = defineUseCase({
  permission: "read",
  input: z.object({
    id: z.string().optional(),
    q: z.string().optional(),
    kind: z.enum(DESIGN_KINDS).optional(),
    stage: z.enum(STAGES).optional(),
    tag: z.string().optional(),
    archived: z.literal("yes").optional(),
    after: z.string().default(""),
    limit: z.int().min(1),
  }),
  async run(_actor, { limit, ...query }) {
    const rows = await selectDesigns(db(), query, { offset: 0, limit: limit + 1 });
    const drafts = await db().draft.findMany({
      where: { designId: { in: rows.map(({ id }) => id) } },
      select: { designId: true, tags: true, revision: true },
    });
    const draftOf = new Map(drafts.map((draft) => [draft.designId, draft]));
    const designs = rows.slice(0, limit).map((row): PagedDesign => {
      const draft = draftOf.get(row.id);
      if (!draft) throw new Error(`${row.slug} has no draft.`);
      const tags = z.array(z.string()).parse(JSON.parse(draft.tags));
      return { ...row, tags, revision: draft.revision };
    });
    return ok({ designs, hasMore: rows.length > limit });
  },
});
