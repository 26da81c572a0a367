import { randomUUID } from "node:crypto";
import { dequal } from "dequal";
import { z } from "zod";
import { problemOf, templateSchema } from "@/lib/catalog/template/template";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findChangeable } from "./find-template";

/** Adds a template, or with `base` changes one. No version changes with it. */
export const saveTemplate = defineUseCase({
  permission: "edit",
  input: z.object({
    template: templateSchema,
    base: z.object({ id: z.string(), revision: z.int() }).optional(),
  }),
  run: (actor, { template: given, base }) =>
    transaction(async (tx) => {
      const problem = problemOf(given);
      if (problem) return fail("invalid", problem, "Correct it and save again.");
      const found = base ? await findChangeable(tx, actor, base.id) : ok(null);
      if (!found.ok) return found;
      const before = found.value;
      if (before && before.revision !== base?.revision) {
        const remedy = "Your text is still here: save it as a copy, or reload to see theirs.";
        return fail("conflict", "Someone else has changed this template meanwhile.", remedy);
      }
      const user = before?.scope.owner === "user" ? before.scope.user : actor.id;
      const template =
        given.scope.owner === "user" ? { ...given, scope: { ...given.scope, user } } : given;
      if (before && dequal(templateSchema.parse(before), template)) {
        return ok({ id: before.id, revision: before.revision });
      }
      const [id, revision] = [before?.id ?? randomUUID(), (before?.revision ?? 0) + 1];
      const data = { revision, definition: JSON.stringify(template), updatedAt: new Date() };
      await tx.promptTemplate.upsert({ where: { id }, create: { id, ...data }, update: data });
      await recordEvent(tx, actor, null, { action: "template.saved", name: template.name });
      return ok({ id, revision });
    }),
});
