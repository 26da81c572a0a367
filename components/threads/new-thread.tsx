import type { ReactNode } from "react";
import type { Anchor } from "@/lib/threads/anchor";
import type { Place } from "@/lib/threads/place";
import { useAction } from "../use-action";
import { startThreadAction } from "./actions";
import { CommentForm } from "./comment-form";
import { describeSubject, OriginalQuote, suggestibleLines } from "./subject";
import { useThreadScope } from "./thread-scope";
import { BLANK_REMARK, useUnsentRemark } from "./use-unsent";

interface Props {
  anchor: Anchor;
  version: number | null;
  place: Place;
  /** Left out for the box on the whole design, which is always there. */
  onClose?: () => void;
}

export function NewThread({ anchor, version, place, onClose }: Props): ReactNode {
  const { slug } = useThreadScope();
  const [unsent, setRemark] = useUnsentRemark(slug, onClose ? "chosen" : "design");
  const remark = unsent ?? BLANK_REMARK;
  function close(): void {
    setRemark(null);
    onClose?.();
  }
  const start = useAction(startThreadAction, { inlineError: true, onDone: close });
  const label = `Comment on ${describeSubject(anchor, place)}`;
  return (
    <div className="flex max-w-3xl flex-col gap-2">
      {onClose && <p className="wrap-anywhere font-medium text-muted text-xs">{label}</p>}
      <OriginalQuote anchor={anchor} place={place} />
      <CommentForm
        label={label}
        verb="Comment"
        remark={remark}
        onChange={setRemark}
        lines={suggestibleLines(anchor, place)}
        sending={start}
        onSend={() => start.mutate({ slug, version, anchor, remark })}
        onCancel={onClose && close}
        autoFocus={onClose !== undefined}
      />
    </div>
  );
}
