import type { ReactNode } from "react";
import { deedOf, resultOf } from "@/lib/audit/audit-entry";
import type { AuditEvent } from "@/lib/design/audit-event";
import { describeEvent } from "@/lib/design/describe-event";
import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import { plural } from "@/lib/text/plural";
import { Link } from "../ui/link";

interface Props {
  /** Null where only one person could have done it. */
  who: string | null;
  event: AuditEvent;
  design: DesignAddress | null;
  others?: number;
}

export function EventSentence({ who, event, design, others = 0 }: Props): ReactNode {
  return (
    <span className="wrap-anywhere min-w-0 text-muted">
      {who !== null && <span className="font-medium text-ink">{who} </span>}
      {who === null ? describeEvent(event) : deedOf(event)}{" "}
      {design && (
        <Link href={designPath(design)} className="font-medium text-ink hover:underline">
          {design.slug}
        </Link>
      )}
      {others > 0 && ` and ${plural(others, "other")}`}
      {resultOf(event)}
    </span>
  );
}
