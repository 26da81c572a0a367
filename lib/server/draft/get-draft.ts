import { z } from "zod";
import type { Draft } from "@/lib/design/draft";
import type { Content } from "@/lib/formats/content";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findDesign } from "../design/find-design";
import { veiledFor } from "../share/veil";
import { defineUseCase } from "../use-case";
import { readDraft } from "./read-draft";

export interface OpenConflict {
  id: string;
  kept: Content;
  incoming: Content;
}

export interface OpenDraft extends Draft {
  conflicts: OpenConflict[];
}

/** A design's draft, with the conflicts that wait for a decision. */
export const getDraft = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  shared: ({ slug }) => ({ slug, edition: "draft" }),
  async run(actor, { slug }): Promise<Result<OpenDraft>> {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const open = await db().conflict.findMany({
      where: { designId: design.value.id, resolvedAt: null },
      orderBy: { createdAt: "asc" },
    });
    const conflicts: OpenConflict[] = open.map(({ id, kept, incoming }) => ({
      id,
      kept: veiledFor(actor, parseContent(kept)),
      incoming: veiledFor(actor, parseContent(incoming)),
    }));
    const { revision, content } = await readDraft(db(), design.value);
    return ok({ revision, content: veiledFor(actor, content), conflicts });
  },
});
