import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { shownName } from "../share/shown-name";
import { defineUseCase } from "../use-case";

/** The people and designs by which the audit log can be filtered, past ones included. */
export const listAuditChoices = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run() {
    const actors = await db().actor.findMany({ orderBy: [{ kind: "desc" }, { name: "asc" }] });
    const designs = await db().design.findMany({
      select: { slug: true },
      orderBy: { slug: "asc" },
    });
    return ok({
      people: actors.map((actor) => ({
        id: actor.id,
        name: `${shownName(actor)}${actor.removedAt ? " (removed)" : ""}`,
      })),
      slugs: designs.map(({ slug }) => slug),
    });
  },
});
