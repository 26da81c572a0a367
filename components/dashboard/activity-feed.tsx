import Link from "next/link";
import type { ReactNode } from "react";
import type { AuditEvent } from "@/lib/design/audit-event";
import { designPath } from "@/lib/design/design-kind";
import type { Activity } from "@/lib/server/activity/recent-activity";
import { plural } from "@/lib/text/plural";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";

export function ActivityFeed({ activity }: { activity: readonly Activity[] }): ReactNode {
  return (
    <Panel title="Recent activity">
      <ol className="flex flex-col gap-2.5 p-3.5">
        {activity.map(({ id, event, at, design, others }) => (
          <li key={id} className="flex items-baseline justify-between gap-3">
            <span className="wrap-anywhere text-muted">
              {phrase(event)}{" "}
              {design && (
                <Link href={designPath(design)} className="font-medium text-ink hover:underline">
                  {design.slug}
                </Link>
              )}
              {others > 0 && ` and ${plural(others, "other")}`}
            </span>
            <TimeAgo at={at} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** The words that stand before the design's name. */
function phrase(event: AuditEvent): string {
  switch (event.action) {
    case "design.created":
      return "Created";
    case "design.imported":
      return "Imported";
    case "design.archived":
      return "Archived";
    case "design.unarchived":
      return "Unarchived";
    case "design.duplicated":
      return `Duplicated ${event.from} as`;
    case "design.renamed":
      return `Moved ${event.from} to`;
    case "draft.saved":
      return "Edited";
    case "draft.replaced":
      return "Replaced the draft of";
    case "draft.reimported":
      return "Imported changes to";
    case "conflict.recorded":
      return "Two edits clashed in";
    case "conflict.resolved":
      return "Settled a conflict in";
    case "version.built":
      return `Built version ${event.version} of`;
    case "version.evaluated":
      return event.verdict === "pass"
        ? `Version ${event.version} passed for`
        : `Version ${event.version} did not pass for`;
    case "version.published":
      return `Published version ${event.version} of`;
    case "version.rolled-back":
      return `Rolled back to version ${event.version} of`;
    case "version.adopted":
      return "Adopted, untested,";
    case "version.restored":
      return `Restored version ${event.version} into the draft of`;
    case "settings.changed":
      return `Set the rule ${event.rule} to ${event.level}`;
    case "job.started":
      return "Started a job";
    case "job.cancelled":
      return "Cancelled a job";
  }
}
