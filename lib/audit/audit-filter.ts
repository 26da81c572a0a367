import { z } from "zod";
import { type AuditEvent, auditEventSchema } from "@/lib/design/audit-event";

export const ACTIONS: readonly AuditEvent["action"][] = auditEventSchema.options
  .flatMap(({ shape: { action } }) => ("options" in action ? action.options : [action.value]))
  .sort();

/** What stands before the dot. As a filter, `review` takes every `review.…`. */
export const SUBJECTS = [...new Set(ACTIONS.map((action) => action.replace(/\..*/, "")))];

const day = z.iso.date("Write the day as 2031-12-24");

export const auditFilterSchema = z.object({
  /** An actor's id. */
  person: z.string().optional(),
  action: z.enum([...SUBJECTS, ...ACTIONS], "There is no such action").optional(),
  design: z.string().optional(),
  /** The first and the last day, in UTC. */
  from: day.optional(),
  to: day.optional(),
});
export type AuditFilter = z.infer<typeof auditFilterSchema>;

/** The filter as a URL gives it, still to be validated. A blank value filters nothing. */
export function filterIn(query: URLSearchParams): AuditFilter {
  const names = auditFilterSchema.keyof().options;
  return Object.fromEntries(names.map((name) => [name, query.get(name)?.trim() || undefined]));
}
