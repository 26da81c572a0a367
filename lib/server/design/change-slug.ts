import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { slugFor } from "@/lib/text/slug-for";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { indexDraft } from "../draft/index-draft";
import { readDraft } from "../draft/read-draft";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";
import { RESERVED_SLUGS } from "./free-slug";

/** Gives a design a new address. The old one keeps leading to it. */
export const changeSlug = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), to: z.string() }),
  run: (actor, { slug, to }) =>
    transaction(async (tx) => {
      const design = await findDesign(tx, slug);
      if (!design.ok) return design;
      const { id, slug: from } = design.value;
      if (to === from) return ok({ slug: to });
      if (slugFor(to) !== to) {
        const remedy = `Use lower-case letters, digits and hyphens, such as "${slugFor(to)}".`;
        return fail("invalid", `"${to}" cannot be an address.`, remedy);
      }
      const holder = await findDesign(tx, to);
      if (RESERVED_SLUGS.includes(to) || (holder.ok && holder.value.id !== id)) {
        return fail("name_taken", `The address "${to}" is taken.`, "Choose another.");
      }

      await tx.formerSlug.deleteMany({ where: { slug: to } });
      await tx.formerSlug.create({ data: { slug: from, designId: id } });
      await tx.design.update({ where: { id }, data: { slug: to }, select: { id: true } });
      await indexDraft(tx, { ...design.value, slug: to }, await readDraft(tx, design.value));
      await recordEvent(tx, actor, id, { action: "design.renamed", from });
      return ok({ slug: to });
    }),
});
