import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { hashOfNames, selectDisplaced } from "../database/shared-name-queries";
import { untilMoreThanSaves } from "../database/while-unchanged";
import { defineUseCase } from "../use-case";

/** Of all saves, only one that changes a name matters here. */
const displacedUnder = untilMoreThanSaves((_names: string) => selectDisplaced(db()));

/** How many agents, of these or of all, need another name before they can go live. */
export const countSharedNames = defineUseCase({
  permission: "read",
  input: z.object({ slugs: z.array(z.string()).optional() }),
  async run(_actor, { slugs }) {
    const chosen = slugs && new Set(slugs);
    const displaced = await displacedUnder(await hashOfNames(db()));
    return ok(displaced.filter(({ slug }) => chosen?.has(slug) ?? true).length);
  },
});
