import { type ReactNode, useState } from "react";
import type { Place } from "@/lib/threads/place";
import { type Thread, threadFragment } from "@/lib/threads/thread";
import { Button } from "../ui/button";
import { useAction } from "../use-action";
import { replyAction, resolveThreadAction } from "./actions";
import { CommentForm } from "./comment-form";
import { suggestibleLines } from "./subject";
import { useThreadScope } from "./thread-scope";
import { BLANK_REMARK, useUnsentRemark } from "./use-unsent";

export function ThreadFooter({ thread, place }: { thread: Thread; place: Place }): ReactNode {
  const { slug } = useThreadScope();
  const [remark, setRemark] = useUnsentRemark(slug, thread.id);
  // A reply that comes back after a reload takes the focus from nothing.
  const [isAskedFor, setIsAskedFor] = useState(false);
  const address = { slug, thread: thread.id };

  function focusThread(): void {
    document.getElementById(threadFragment(thread.id))?.focus({ preventScroll: true });
  }
  function close(): void {
    setRemark(null);
    focusThread();
  }
  const reply = useAction(replyAction, { inlineError: true, onDone: close });
  const resolve = useAction(resolveThreadAction, { onDone: focusThread });

  if (remark) {
    return (
      <CommentForm
        label="Reply"
        verb="Reply"
        remark={remark}
        onChange={setRemark}
        lines={suggestibleLines(thread.anchor, place)}
        sending={reply}
        onSend={() => reply.mutate({ ...address, remark })}
        onCancel={close}
        autoFocus={isAskedFor}
      />
    );
  }
  return (
    <div className="flex gap-1.5">
      <Button
        size="small"
        onClick={() => {
          reply.reset();
          setIsAskedFor(true);
          setRemark(BLANK_REMARK);
        }}
      >
        Reply
      </Button>
      <Button
        size="small"
        busy={resolve.isPending}
        onClick={() => resolve.mutate({ ...address, isResolved: !thread.isResolved })}
      >
        {thread.isResolved ? "Reopen" : "Resolve"}
      </Button>
    </div>
  );
}
