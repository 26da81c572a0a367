import { Check } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { LinesAnchor } from "@/lib/threads/anchor";
import type { Comment, Thread } from "@/lib/threads/thread";
import { useMe } from "../account/me";
import { DiffLines } from "../diff/diff-lines";
import { diffRows } from "../diff/diff-rows";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { applySuggestionAction } from "./actions";
import { useThreadScope } from "./thread-scope";

interface Props {
  thread: Thread;
  comment: Comment;
  anchor: LinesAnchor;
  /** The number that the first of the lines has now. */
  from: number;
  text: string;
}

export function Suggestion({ thread, comment, anchor, from, text }: Props): ReactNode {
  const me = useMe();
  const { slug, version } = useThreadScope();
  const rows = useMemo(() => diffRows(anchor.quote.join("\n"), text, from), [anchor, text, from]);
  const apply = useAction(applySuggestionAction, {
    inlineError: true,
    onDone: () => toast.success("The suggestion is now in the draft."),
  });
  const reachesDraft = me.may("edit") && (me.kind !== "guest" || version === null);
  return (
    <>
      <div className="overflow-hidden rounded-md border">
        <div className="flex min-h-8 items-center justify-between gap-2 border-b bg-canvas pr-1 pl-2.5 text-muted text-xs">
          Suggested change
          {comment.isApplied && (
            <Badge tint="good">
              <Check />
              Applied
            </Badge>
          )}
          {!comment.isApplied && !thread.isResolved && reachesDraft && (
            <Button
              size="small"
              className="text-ink"
              busy={apply.isPending}
              onClick={() => apply.mutate({ slug, thread: thread.id, comment: comment.id })}
            >
              Apply suggestion
            </Button>
          )}
        </div>
        <DiffLines rows={rows} />
      </div>
      {apply.error && <Callout tone="bad">{apply.error.message}</Callout>}
    </>
  );
}
