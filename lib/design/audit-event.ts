import { z } from "zod";
import { VERDICTS } from "@/lib/release/stage";

export const auditEventSchema = z.discriminatedUnion("action", [
  z.object({
    action: z.enum([
      "design.created",
      "design.imported",
      "design.archived",
      "design.unarchived",
      "draft.saved",
      "draft.replaced",
      "draft.reimported",
      "conflict.recorded",
      "conflict.resolved",
    ]),
  }),
  z.object({ action: z.enum(["design.duplicated", "design.renamed"]), from: z.string() }),
  z.object({
    action: z.enum([
      "version.built",
      "version.published",
      "version.rolled-back",
      "version.adopted",
      "version.restored",
    ]),
    version: z.number(),
  }),
  z.object({
    action: z.literal("version.evaluated"),
    version: z.number(),
    verdict: z.enum(VERDICTS).nullable(),
  }),
  z.object({ action: z.literal("settings.changed"), rule: z.string(), level: z.string() }),
  z.object({ action: z.enum(["job.started", "job.cancelled"]), job: z.string() }),
]);
export type AuditEvent = z.infer<typeof auditEventSchema>;
