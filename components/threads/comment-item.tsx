import { type ReactNode, useState } from "react";
import type { Place } from "@/lib/threads/place";
import { type Comment, type Thread, threadFragment } from "@/lib/threads/thread";
import { useMe } from "../account/me";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { TimeAgo } from "../ui/time-ago";
import { useAction } from "../use-action";
import { deleteCommentAction, editCommentAction } from "./actions";
import { CommentBody } from "./comment-body";
import { CommentForm } from "./comment-form";
import type { RenderedComment } from "./render-thread";
import { Suggestion } from "./suggestion";
import { useThreadScope } from "./thread-scope";
import { useUnsentRemark } from "./use-unsent";

interface Props {
  thread: Thread;
  place: Place;
  comment: RenderedComment;
}

export function CommentItem({ thread, place, comment }: Props): ReactNode {
  const { author, body, suggestion, createdAt } = comment;
  const { anchor } = thread;
  const me = useMe();
  const { slug } = useThreadScope();
  const [rewording, setRewording] = useUnsentRemark(slug, `comment-${comment.id}`);
  const address = { slug, thread: thread.id, comment: comment.id };

  function close(): void {
    setRewording(null);
    document.getElementById(threadFragment(thread.id))?.focus({ preventScroll: true });
  }
  const edit = useAction(editCommentAction, { inlineError: true, onDone: close });

  return (
    <div className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center gap-x-2">
        <AuthorName author={author} />
        <a href={`#${threadFragment(thread.id)}`} className="hover:underline">
          <TimeAgo at={createdAt} />
        </a>
        {comment.isEdited && <span className="text-muted text-xs">edited</span>}
        {comment.isOwn && me.may("comment") && !rewording && (
          <div className="ml-auto flex items-center gap-1">
            <Button
              size="small"
              tone="quiet"
              onClick={() => setRewording({ body, suggestion: null })}
            >
              Edit
            </Button>
            {!comment.isApplied && <DeleteButton address={address} onDone={close} />}
          </div>
        )}
      </div>
      {rewording ? (
        <CommentForm
          label="Your comment"
          verb="Save"
          remark={rewording}
          onChange={setRewording}
          sending={edit}
          onSend={() => edit.mutate({ ...address, body: rewording.body })}
          onCancel={close}
          autoFocus
        />
      ) : (
        body && <CommentBody blocks={comment.blocks} />
      )}
      {suggestion !== null && anchor.kind === "lines" && (
        <Suggestion
          thread={thread}
          comment={comment}
          anchor={anchor}
          from={place.kind === "lines" ? place.range.from : anchor.from}
          text={suggestion}
        />
      )}
    </div>
  );
}

interface DeleteProps {
  address: { slug: string; thread: string; comment: number };
  onDone: () => void;
}

/** Asks twice, because nothing brings a comment back. */
function DeleteButton({ address, onDone }: DeleteProps): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const remove = useAction(deleteCommentAction, { onDone });
  return (
    <Button
      size="small"
      tone={isAsked ? "plain" : "quiet"}
      busy={remove.isPending}
      onBlur={() => setAsked(false)}
      onClick={() => (isAsked ? remove.mutate(address) : setAsked(true))}
    >
      {isAsked ? "Delete for good" : "Delete"}
    </Button>
  );
}

/** Anyone can give any name at a link, so a guest's always says that it is one. */
export function AuthorName({ author }: Pick<Comment, "author">): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <bdi className="truncate font-semibold">{author.name}</bdi>
      {author.isGuest && <Badge>Guest</Badge>}
    </span>
  );
}
