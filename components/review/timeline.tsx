import {
  CircleCheck,
  FileDiff,
  FlaskConical,
  GitPullRequest,
  GitPullRequestArrow,
  GitPullRequestClosed,
  type LucideIcon,
  MessageSquare,
  Radio,
  Undo2,
  UserPlus,
  WandSparkles,
} from "lucide-react";
import type { ReactNode } from "react";
import type { AuditEvent } from "@/lib/design/audit-event";
import { designPath } from "@/lib/design/design-kind";
import { listNames } from "@/lib/review/tally";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import type { ShownReview } from "./shown-review";

export function Timeline({ review }: { review: ShownReview }): ReactNode {
  return (
    <Panel title="Timeline">
      <ol className="flex flex-col gap-2.5 p-3.5">
        {review.moments.map(({ id, event, by, at, note }) => {
          const told = tell(event);
          if (!told) return null;
          const [Icon, words, color = "text-muted"] = told;
          return (
            <li key={id} className="flex gap-2.5">
              <span className={`mt-0.5 ${color}`}>
                <Icon />
              </span>
              <div className="wrap-anywhere min-w-0 flex-1">
                <bdi className="font-medium">{by}</bdi>{" "}
                {"thread" in event ? (
                  <Link
                    href={designPath(review.design, `/comments#thread-${event.thread}`)}
                    className="text-muted hover:underline"
                  >
                    {words}
                  </Link>
                ) : (
                  <span className="text-muted">{words}</span>
                )}
                {note && (
                  <p dir="auto" className="mt-1 whitespace-pre-line border-l-2 pl-2.5">
                    {note}
                  </p>
                )}
              </div>
              <TimeAgo at={at} />
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

/** The words that follow a person's name. */
function tell(event: AuditEvent): [icon: LucideIcon, words: string, color?: string] | null {
  switch (event.action) {
    case "review.requested":
      return [GitPullRequest, `asked for a review of version ${event.version}`, "text-accent"];
    case "review.reviewers-added":
      return [UserPlus, `also asked ${listNames(event.names)}`];
    case "review.updated":
      return [GitPullRequestArrow, `put version ${event.version} up for review`, "text-accent"];
    case "review.approved":
      return [CircleCheck, `approved version ${event.version}`, "text-good"];
    case "review.changes-requested":
      return [FileDiff, `asked for changes to version ${event.version}`, "text-warn"];
    case "review.withdrawn":
      return [GitPullRequestClosed, "withdrew the review"];
    case "version.evaluated":
      return event.verdict === "pass"
        ? [FlaskConical, `evaluated version ${event.version}, which passed`]
        : [FlaskConical, `evaluated version ${event.version}, which did not pass`, "text-bad"];
    case "version.published":
      return [Radio, `published version ${event.version}`, "text-good"];
    case "version.rolled-back":
      return [Undo2, `rolled back to version ${event.version}`];
    case "comment.added":
      return [MessageSquare, "commented"];
    case "suggestion.applied":
      return [WandSparkles, "applied a suggestion to the draft"];
    default:
      return null;
  }
}
