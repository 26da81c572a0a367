import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";

/** Whether someone may follow a design as it changes, and until when. */
export const admitReader = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  async run({ link }, { slug }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const shared = link && (await db().shareLink.findUnique({ where: { id: link.id } }));
    return ok({ designId: design.value.id, until: shared?.expiresAt ?? null });
  },
});
