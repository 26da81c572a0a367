import { auditEventSchema } from "@/lib/design/audit-event";
import type { Actor } from "../actor/actor";
import { db } from "../database/client";

export interface LoggedEvent {
  action: string;
  designId: string | null;
  detail: string;
}

const OF_THE_DRAFT = /^(draft|conflict|design|version|suggestion)\./;

/** A guest is not even told that something happened, unless it happened to what their link opens. */
export async function mayHear({ link }: Actor, { action, detail }: LoggedEvent): Promise<boolean> {
  if (!link) return true;
  if (link.version === null && OF_THE_DRAFT.test(action)) return true;
  const event = auditEventSchema.safeParse({ action, ...JSON.parse(detail) }).data;
  if (event?.action === "version.evaluated") return event.version === link.version;
  if (!event || !("thread" in event)) return false;
  if (link.version === null) return true;
  if (event.action === "suggestion.applied") return false;
  return (await db().thread.count({ where: { id: event.thread, version: link.version } })) > 0;
}
