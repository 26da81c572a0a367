import Link from "next/link";
import type { ReactNode } from "react";
import { describeEvent } from "@/lib/design/describe-event";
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
              {describeEvent(event)}{" "}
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
