import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { countOpenThreads } from "./count-open-threads";

/** The number on a design's Comments tab. It counts private threads, so no guest may ask. */
export const countThreads = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  async run(_actor, { slug }) {
    const design = await findDesign(db(), slug);
    return design.ok ? ok({ open: await countOpenThreads(db(), design.value.id) }) : design;
  },
});
