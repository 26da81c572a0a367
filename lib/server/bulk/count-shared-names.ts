import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { selectDisplaced } from "../database/shared-name-queries";
import { whileUnchanged } from "../database/while-unchanged";
import { defineUseCase } from "../use-case";

const allDisplaced = whileUnchanged(() => selectDisplaced(db()));

/** How many agents, of these or of all, need another name before they can go live. */
export const countSharedNames = defineUseCase({
  permission: "read",
  input: z.object({ slugs: z.array(z.string()).optional() }),
  async run(_actor, { slugs }) {
    const chosen = slugs && new Set(slugs);
    return ok((await allDisplaced()).filter(({ slug }) => chosen?.has(slug) ?? true).length);
  },
});
