import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { missingEntry } from "./entries";
import { readFormulas } from "./formula-tool";

/** A built-in formula is at revision 0. */
export const getFormula = defineUseCase({
  permission: "read",
  input: z.object({ name: z.string() }),
  async run(_actor, { name }) {
    const formula = (await readFormulas(db())).find((one) => one.name === name);
    return formula ? ok(formula) : missingEntry("formula", name);
  },
});
