import { z } from "zod";
import { libraryFilterSchema } from "@/lib/design/library-filter";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { selectDesigns } from "../database/design-queries";
import { whileUnchanged } from "../database/while-unchanged";
import { findHeld } from "../review/find-held";
import { defineUseCase } from "../use-case";
import { countStages } from "./count-stages";

const stagesOf = whileUnchanged(countStages);

/** One page of the designs that match, or all of them when no page size is given. */
export const listDesigns = defineUseCase({
  permission: "read",
  input: libraryFilterSchema.extend({ pageSize: z.number().int().min(1).optional() }),
  async run(_actor, { page: wantedPage = 1, pageSize, ...query }) {
    const stages = await stagesOf({ ...query, stage: undefined, sort: undefined });
    const total = query.stage ? stages[query.stage] : Object.values(stages).reduce((a, b) => a + b);
    const pages = pageSize ? Math.max(1, Math.ceil(total / pageSize)) : 1;
    const page = Math.min(wantedPage, pages);
    const window = pageSize ? { offset: (page - 1) * pageSize, limit: pageSize } : undefined;
    const rows = await selectDesigns(db(), query, window);
    const held = await findHeld(db(), rows);
    const designs = rows.map((row) => ({ ...row, isHeld: held.has(row.id) }));
    return ok({ designs, stages, total, page, pages });
  },
});
