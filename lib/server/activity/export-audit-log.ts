import { setImmediate as yieldToRequests } from "node:timers/promises";
import { z } from "zod";
import { auditFilterSchema } from "@/lib/audit/audit-filter";
import { AUDIT_FORMAT_IDS, AUDIT_FORMATS } from "@/lib/audit/audit-formats";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { matching, readEntries } from "./read-entries";

const BATCH_SIZE = 500;

/** Every matching event, newest first. Each batch is read only when the last has been taken. */
export const exportAuditLog = defineUseCase({
  permission: "administer",
  input: auditFilterSchema.extend({ format: z.string().pipe(z.enum(AUDIT_FORMAT_IDS)) }),
  async run(_actor, { format, ...filter }) {
    const found = await matching(db(), filter);
    if (!found.ok) return found;
    const where = found.value;
    const { head, line, mediaType } = AUDIT_FORMATS[format];

    async function* chunks(): AsyncGenerator<string, void> {
      yield head;
      let before: number | undefined;
      do {
        const entries = await readEntries(db(), { ...where, id: { lt: before } }, BATCH_SIZE);
        yield entries.map(line).join("");
        before = entries[BATCH_SIZE - 1]?.id;
        await yieldToRequests();
      } while (before !== undefined);
    }
    const day = new Date().toISOString().slice(0, 10);
    return ok({ fileName: `muster-audit-${day}.${format}`, mediaType, chunks: chunks() });
  },
});
