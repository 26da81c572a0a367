import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readTemplates } from "./read-templates";

/** The whole library, from which a browser works out which template is in effect. */
export const listTemplates = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const templates = await readTemplates(db());
    const owners = templates.flatMap(({ scope }) => (scope.owner === "user" ? scope.user : []));
    const users = await db().actor.findMany({
      where: { id: { in: [actor.id, ...owners] } },
      select: { id: true, name: true },
    });
    return ok({ templates, users, me: actor.id });
  },
});
