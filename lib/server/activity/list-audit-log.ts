import { z } from "zod";
import { auditFilterSchema } from "@/lib/audit/audit-filter";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { matching, readEntries } from "./read-entries";

const PAGE_SIZE = 50;

/** One page, newest first. `next` is the `before` of the page that follows, whatever is added. */
export const listAuditLog = defineUseCase({
  permission: "administer",
  input: auditFilterSchema.extend({ before: z.int32().optional() }),
  async run(_actor, { before, ...filter }) {
    const where = await matching(db(), filter);
    if (!where.ok) return where;
    const found = await readEntries(db(), { ...where.value, id: { lt: before } }, PAGE_SIZE + 1);
    const entries = found.slice(0, PAGE_SIZE);
    return ok({ entries, next: found.length > PAGE_SIZE ? entries.at(-1)?.id : undefined });
  },
});
