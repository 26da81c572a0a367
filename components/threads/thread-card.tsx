import { clsx } from "clsx";
import { Check, ChevronDown, ChevronRight, Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import type { Place } from "@/lib/threads/place";
import { threadFragment } from "@/lib/threads/thread";
import { useMe } from "../account/me";
import { Badge } from "../ui/badge";
import { CommentItem } from "./comment-item";
import type { RenderedThread } from "./render-thread";
import { describeSubject, OriginalQuote } from "./subject";
import { ThreadFooter } from "./thread-footer";
import { useThreadScope } from "./thread-scope";
import { useUnsentRemark } from "./use-unsent";

interface Props {
  thread: RenderedThread;
  place: Place;
}

export function ThreadCard({ thread, place }: Props): ReactNode {
  const me = useMe();
  const { slug, target } = useThreadScope();
  const [reply] = useUnsentRemark(slug, thread.id);
  const { id, anchor, isResolved, comments } = thread;
  // A choice to fold or unfold holds until the thread is resolved, reopened or linked to.
  const occasion = `${isResolved} ${target === id}`;
  const [choice, setChoice] = useState({ occasion: "", isShown: true });
  const isShown =
    choice.occasion === occasion ? choice.isShown : !isResolved || target === id || reply !== null;
  const subject = describeSubject(anchor, place);
  const Chevron = isShown ? ChevronDown : ChevronRight;
  return (
    <article
      id={threadFragment(id)}
      tabIndex={-1}
      aria-label={`Thread on ${subject}`}
      className={clsx(
        "max-w-3xl scroll-my-16 rounded-md border bg-surface outline-none",
        target === id && "border-accent ring-1 ring-accent",
      )}
    >
      <button
        type="button"
        aria-expanded={isShown}
        onClick={() => setChoice({ occasion, isShown: !isShown })}
        className="flex min-h-8 w-full flex-wrap items-center gap-x-2 gap-y-1 rounded-md px-2 py-1.5 text-left text-muted text-xs"
      >
        <span className="wrap-anywhere flex items-center gap-1">
          <Chevron />
          On {subject}
          {thread.version !== null && `, from version ${thread.version}`}
        </span>
        {isResolved && (
          <Badge tint="good">
            <Check />
            Resolved
          </Badge>
        )}
        {place.kind === "outdated" && <Badge tint="warn">Outdated</Badge>}
        {"isEdited" in place && place.isEdited && <Badge>Edited since</Badge>}
        {thread.isOpenToGuests && me.kind !== "guest" && (
          <Badge tint="accent">
            <Eye />
            Guests can read this
          </Badge>
        )}
        {!isShown && comments[0] && (
          <span className="min-w-0 flex-1 basis-40 truncate">
            {plural(comments.length, "comment")}: {comments[0].excerpt}
          </span>
        )}
      </button>
      {isShown && (
        <div className="flex flex-col gap-3 border-t p-3">
          <OriginalQuote anchor={anchor} place={place} />
          {comments.map((comment) => (
            <CommentItem key={comment.id} thread={thread} place={place} comment={comment} />
          ))}
          {me.may("comment") && <ThreadFooter thread={thread} place={place} />}
        </div>
      )}
    </article>
  );
}
