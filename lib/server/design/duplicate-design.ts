import { z } from "zod";
import { traitsOf } from "@/lib/design/kinds";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { readDraft } from "../draft/read-draft";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";
import { freeName } from "./free-name";
import { insertDesign } from "./insert-design";

/** A new design from another's draft, under a name of its own and with no history. */
export const duplicateDesign = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string() }),
  run: (actor, { slug }) =>
    transaction(async (tx) => {
      const original = await findDesign(tx, slug);
      if (!original.ok) return original;
      const { content } = await readDraft(tx, original.value);
      const name = await freeName(tx, content.kind, `${original.value.slug}-copy`);
      const renamed = traitsOf(content).rename(content, name);
      const copy = await insertDesign(tx, renamed, { slug: name });
      await recordEvent(tx, actor, copy.id, {
        action: "design.duplicated",
        from: original.value.slug,
      });
      return ok({ slug: copy.slug });
    }),
});
