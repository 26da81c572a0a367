import { Diff } from "lucide-react";
import dynamic from "next/dynamic";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { problemOfRemark, type Remark } from "@/lib/threads/thread";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { MentionBox } from "./mention-box";
import { useThreadScope } from "./thread-scope";

const CommentPreview = dynamic(() => import("./comment-preview").then((m) => m.CommentPreview), {
  ssr: false,
});

interface Props {
  label: string;
  verb: string;
  remark: Remark;
  onChange: (remark: Remark) => void;
  /** The lines that a suggestion would replace, where one can be made. */
  lines?: string | null;
  sending: { isPending: boolean; error: Error | null };
  onSend: () => void;
  onCancel?: () => void;
  autoFocus?: boolean;
}

export function CommentForm(props: Props): ReactNode {
  const { label, verb, remark, onChange, lines = null, sending, onCancel, autoFocus } = props;
  const { people } = useThreadScope();
  const [wantsPreview, setWantsPreview] = useState(false);
  const hasBody = remark.body.trim() !== "";
  const isBlank = !hasBody && remark.suggestion === null;
  const isPreview = wantsPreview && hasBody;
  const excess = isBlank ? null : problemOfRemark(remark);
  const problem = excess ?? sending.error?.message;

  function send(): void {
    if (isBlank || excess || sending.isPending) return;
    setWantsPreview(false);
    props.onSend();
  }

  function onKeyDown({ key, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey)) send();
    // A stray key never throws away what has been written.
    if (key === "Escape" && isBlank && !defaultPrevented) onCancel?.();
  }

  return (
    <form
      className="flex flex-col gap-2"
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      {isPreview ? (
        <div className="min-h-16 rounded-md border px-2.5 py-1">
          <CommentPreview body={remark.body} />
        </div>
      ) : (
        <MentionBox
          aria-label={label}
          placeholder={`Write a comment.${people.length > 1 ? " @ mentions a member." : ""}`}
          autoFocus={autoFocus}
          readOnly={sending.isPending}
          value={remark.body}
          onChange={(body) => onChange({ ...remark, body })}
        />
      )}
      {remark.suggestion !== null && (
        <label className="flex flex-col gap-1 font-medium text-muted text-xs">
          Suggested text
          <textarea
            spellCheck={false}
            placeholder="Left empty, it takes the lines out."
            readOnly={sending.isPending}
            value={remark.suggestion}
            onChange={({ target }) => onChange({ ...remark, suggestion: target.value })}
            className="control field-sizing-content max-h-96 resize-none font-mono font-normal text-xs/5"
          />
        </label>
      )}
      {problem && <Callout tone="bad">{problem}</Callout>}
      <div className="flex flex-wrap items-center gap-1.5">
        {(lines !== null || remark.suggestion !== null) && (
          <Button
            size="small"
            tone="quiet"
            onClick={() =>
              onChange({ ...remark, suggestion: remark.suggestion === null ? lines : null })
            }
          >
            <Diff />
            {remark.suggestion === null ? "Suggest a change" : "Drop the suggestion"}
          </Button>
        )}
        {hasBody && (
          <Button size="small" tone="quiet" onClick={() => setWantsPreview(!isPreview)}>
            {isPreview ? "Write" : "Preview"}
          </Button>
        )}
        <div className="ml-auto flex gap-1.5">
          {onCancel && (
            <Button size="small" onClick={onCancel}>
              {isBlank ? "Cancel" : "Discard"}
            </Button>
          )}
          <Button
            type="submit"
            size="small"
            tone="primary"
            busy={sending.isPending}
            disabled={isBlank || excess !== null}
          >
            {verb}
          </Button>
        </div>
      </div>
    </form>
  );
}
