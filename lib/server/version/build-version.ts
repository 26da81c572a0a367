import { z } from "zod";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { insertVersion } from "./insert-version";

export const buildVersion = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), note: z.string().trim().max(2_000).default("") }),
  run: (actor, { slug, note }) =>
    transaction(async (tx) => {
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const { number } = await insertVersion(tx, actor, design.value, note);
      return ok({ version: number });
    }),
});
