import { z } from "zod";
import { FORMULA_SERVER, mcpToolId } from "@/lib/catalog/capability";
import { formulaSchema } from "@/lib/catalog/formula/formula";
import { LEAD_SCORE_NAME } from "@/lib/catalog/formula/lead-score";
import { ok } from "@/lib/result";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import { type Db, transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { writeEntry } from "./entries";

/** With `mcp__muster__` and a suffix, the 64 characters that providers allow a tool's name. */
const LONGEST_NAME = 46;

/** Adds a formula, or with `base` changes one. Its name is made from its first title, and stays. */
export const saveFormula = defineUseCase({
  permission: "edit",
  input: z.object({
    formula: formulaSchema,
    base: z.object({ name: z.string(), revision: z.int().min(1) }).optional(),
  }),
  run: (actor, { formula, base }) =>
    transaction(async (tx) => {
      const { name, revision } = base ?? { name: await freeName(tx, formula.title), revision: 0 };
      const saved = await writeEntry(tx, actor, "formula", { name, revision, content: formula });
      return saved.ok ? ok({ ...saved.value, id: mcpToolId(FORMULA_SERVER, name) }) : saved;
    }),
});

async function freeName(tx: Db, title: string): Promise<string> {
  const rows = await tx.catalogEntry.findMany({
    where: { kind: "formula" },
    select: { name: true },
  });
  const taken = new Set([LEAD_SCORE_NAME, ...rows.map(({ name }) => name)]);
  const asName = (slug: string): string => slug.replaceAll("-", "_");
  const wanted = slugFor(title).slice(0, LONGEST_NAME).replace(/-$/, "");
  return asName(firstFree(wanted, (slug) => taken.has(asName(slug))));
}
