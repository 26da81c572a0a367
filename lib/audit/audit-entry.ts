import type { AuditEvent } from "@/lib/design/audit-event";
import { describeEvent } from "@/lib/design/describe-event";
import type { DesignAddress } from "@/lib/design/design-kind";

export interface AuditEntry {
  id: number;
  at: Date;
  /** A guest's name says that they are one. */
  actor: { id: string; kind: string; name: string };
  event: AuditEvent;
  design: DesignAddress | null;
}

/** The words that stand before the design's name, after someone's. */
export function deedOf(event: AuditEvent): string {
  return describeEvent(event).replace(/^./, (first) => first.toLowerCase());
}

/** The words that stand after the design's name. */
export function resultOf(event: AuditEvent): string {
  if (event.action !== "version.evaluated") return "";
  if (event.verdict === null) return ", with no verdict";
  return event.verdict === "pass" ? ", which passed" : ", which did not pass";
}

export function sentenceOf({ actor, event, design }: AuditEntry): string {
  return `${actor.name} ${deedOf(event)}${design ? ` ${design.slug}` : ""}${resultOf(event)}`;
}
