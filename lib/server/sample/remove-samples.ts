import { z } from "zod";
import { db } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { defineUseCase } from "../use-case";

/** Archives the samples, like any deletion, since a person may have built on one. */
export const removeSamples = defineUseCase({
  permission: "edit",
  input: z.object({}),
  async run(actor) {
    const samples = await db().design.findMany({ where: { sample: true }, select: { slug: true } });
    return archiveDesigns(actor, { slugs: samples.map(({ slug }) => slug) });
  },
});
