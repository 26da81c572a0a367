import type { ReactNode } from "react";
import { REVIEWS_PATH } from "@/lib/review/review-path";
import type { Queue } from "@/lib/server/review/get-queue";
import { Link } from "../ui/link";
import { Panel, PanelNote } from "../ui/panel";
import { ReviewList } from "./review-list";

const GROUPS = [
  { group: "waiting", title: "Waiting on me", empty: "Nobody is waiting for your decision." },
  { group: "mine", title: "Requested by me", empty: "You have no review open." },
  { group: "others", title: "Other reviews", empty: "No other review is open." },
] as const;

const SHOWN_IN_BRIEF = 4;

export function ReviewQueue({ queue }: { queue: Queue }): ReactNode {
  return GROUPS.map(({ group, title, empty }) => (
    <Panel key={group} title={title} aside={queue[group].length || null}>
      {queue[group].length === 0 ? (
        <PanelNote>{empty}</PanelNote>
      ) : (
        <ReviewList reviews={queue[group]} />
      )}
    </Panel>
  ));
}

/** For the dashboard: the head of each group that has anything in it. */
export function QueueInBrief({ queue }: { queue: Queue }): ReactNode {
  return GROUPS.filter(({ group }) => queue[group].length > 0).map(({ group, title }) => (
    <Panel
      key={group}
      title={title}
      aside={
        <Link href={REVIEWS_PATH} className="link">
          {queue[group].length > SHOWN_IN_BRIEF
            ? `See all ${queue[group].length}`
            : "Open the queue"}
        </Link>
      }
    >
      <ReviewList reviews={queue[group].slice(0, SHOWN_IN_BRIEF)} />
    </Panel>
  ));
}
