import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

/** Every design that a marketplace can hold, teams first. */
export const listMarketplaceChoices = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    const rows = await db().design.findMany({
      where: { archivedAt: null, liveVersionId: { not: null } },
      select: {
        slug: true,
        kind: true,
        live: { select: { number: true } },
        draft: { select: { division: true } },
      },
      orderBy: [{ kind: "desc" }, { slug: "asc" }],
    });
    return ok(
      rows.map(({ slug, kind, live, draft }) => {
        return { slug, kind, version: live?.number ?? 0, division: draft?.division ?? null };
      }),
    );
  },
});
