import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { plural } from "@/lib/text/plural";
import type { Place } from "@/lib/threads/place";
import { threadFragment } from "@/lib/threads/thread";
import { useMe } from "../account/me";
import { AuthorName } from "./comment-item";
import type { RenderedThread } from "./render-thread";
import { describeSubject } from "./subject";

export const WHOLE_DESIGN = "whole-design";

/** The open threads as links, since in a long text they lie far apart. */
export function ThreadIndex({
  threads,
  isLoaded,
}: {
  threads: readonly { thread: RenderedThread; place: Place }[];
  isLoaded: boolean;
}): ReactNode {
  const me = useMe();
  const open = threads.filter(({ thread }) => !thread.isResolved);
  const resolved = threads.length - open.length;
  const tally =
    threads.length === 0
      ? "No comments yet"
      : plural(open.length, "open thread") + (resolved > 0 ? `, ${resolved} resolved` : "");
  return (
    <nav aria-label="Threads" className="min-w-0 overflow-hidden rounded-lg border">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 bg-canvas px-3.5 py-2.5">
        <p role="status" className="flex items-center gap-2 font-semibold">
          <MessagesSquare className="text-muted" />
          {isLoaded ? tally : "Comments"}
        </p>
        {me.may("comment") && (
          <p className="text-muted text-xs">
            Comment on a field, on a line by its number
            <span className="pointer-coarse:hidden"> (drag or Shift for several)</span>, or on{" "}
            <a href={`#${WHOLE_DESIGN}`} className="link">
              the whole design
            </a>
            .
          </p>
        )}
      </div>
      <ul className="max-h-60 divide-y overflow-y-auto border-t empty:hidden">
        {open.map(({ thread: { id, anchor, comments }, place }) => (
          <li key={id}>
            <a
              href={`#${threadFragment(id)}`}
              className="-outline-offset-2 flex flex-wrap items-center gap-x-2 px-3.5 py-1.5 hover:bg-sunken"
            >
              {comments[0] && <AuthorName author={comments[0].author} />}
              <span className="min-w-0 flex-1 basis-40 truncate">{comments[0]?.excerpt}</span>
              <span className="truncate text-muted text-xs">
                {place.kind === "outdated" ? "outdated" : describeSubject(anchor, place)}
                {comments.length > 1 && `, ${plural(comments.length - 1, "reply", "replies")}`}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
