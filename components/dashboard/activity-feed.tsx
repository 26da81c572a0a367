import type { ReactNode } from "react";
import type { Activity } from "@/lib/server/activity/recent-activity";
import { EventSentence } from "../audit/event-sentence";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";

export function ActivityFeed({ activity }: { activity: readonly Activity[] }): ReactNode {
  return (
    <Panel title="Recent activity">
      <ol className="flex flex-col gap-2.5 p-3.5">
        {activity.map(({ id, at, ...deed }) => (
          <li key={id} className="flex items-baseline justify-between gap-3">
            <EventSentence {...deed} />
            <TimeAgo at={at} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
