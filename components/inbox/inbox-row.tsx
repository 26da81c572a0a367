import { clsx } from "clsx";
import {
  AtSign,
  CircleCheck,
  FileDiff,
  FlaskConical,
  GitPullRequest,
  type LucideIcon,
  MessageSquare,
  Rocket,
} from "lucide-react";
import type { ReactNode } from "react";
import { describeNotice, placeOfNotice } from "@/lib/people/describe-notice";
import type { Notice } from "@/lib/people/notice";
import type { InboxItem } from "@/lib/server/inbox/list-inbox";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";
import { TimeAgo } from "../ui/time-ago";
import { VERDICT_LOOKS } from "../versions/version-badges";

const LOOKS: Record<Notice["kind"], { Icon: LucideIcon; color: string }> = {
  "review-requested": { Icon: GitPullRequest, color: "text-accent" },
  "review-updated": { Icon: GitPullRequest, color: "text-accent" },
  approved: { Icon: CircleCheck, color: "text-good" },
  "changes-requested": { Icon: FileDiff, color: "text-warn" },
  published: { Icon: Rocket, color: "text-good" },
  evaluated: { Icon: FlaskConical, color: "text-muted" },
  mentioned: { Icon: AtSign, color: "text-accent" },
  replied: { Icon: MessageSquare, color: "text-muted" },
  commented: { Icon: MessageSquare, color: "text-muted" },
};

export function InboxRow({ item, onOpen }: { item: InboxItem; onOpen: () => void }): ReactNode {
  const { notice, sender, design, at, isRead } = item;
  const { Icon, color } = LOOKS[notice.kind];
  const name = clsx("font-medium", !isRead && "text-ink");
  const verdict = "verdict" in notice && notice.verdict ? VERDICT_LOOKS[notice.verdict] : null;
  return (
    <li>
      <Link
        href={placeOfNotice(notice, design)}
        onClick={onOpen}
        onAuxClick={({ button }) => button === 1 && onOpen()}
        className="-outline-offset-2 flex items-start gap-2.5 px-3.5 py-2.5 text-muted hover:bg-canvas"
      >
        <Icon className={clsx("mt-0.5", !isRead && color)} />
        <span className="wrap-anywhere min-w-0 flex-1">
          <span className={name}>{sender ?? "Your job"}</span> {describeNotice(notice)}{" "}
          <span className={name}>{design.slug}</span>
          {"excerpt" in notice && <span className="line-clamp-2 text-xs/5">{notice.excerpt}</span>}
        </span>
        {"verdict" in notice && (
          <Badge tint={verdict?.tint}>{verdict?.label ?? "No verdict"}</Badge>
        )}
        <span className="flex h-5 items-center">
          <TimeAgo at={at} />
        </span>
      </Link>
    </li>
  );
}
