import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { LONGEST_NOTE } from "@/lib/review/limits";
import { reviewPath } from "@/lib/review/review-path";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { TextAreaField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { requestReviewAction } from "./actions";
import { ReviewerPicker } from "./reviewer-picker";

// An agent's page loads no team code. With `loading`, the dialog does not wait for it either.
const ChangedRoutes = dynamic(() => import("../team/changed-routes").then((m) => m.ChangedRoutes), {
  loading: () => null,
});

export function RequestDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const { kind, slug, stage, latest, errors, approval } = useOpenDesign().design;
  const [reviewers, setReviewers] = useState<string[]>([]);
  const [note, setNote] = useState("");
  const request = useSavedAction(requestReviewAction, {
    inlineError: true,
    onDone({ review }) {
      onClose();
      router.push(reviewPath(review));
    },
  });
  const subject =
    stage === "draft"
      ? `The draft is built as version ${(latest ?? 0) + 1} and evaluated.`
      : `Version ${latest} goes up for review.`;
  const required = approval?.tally.required;
  const policy = required ? ` Publishing needs ${plural(required, "approval")}.` : "";
  return (
    <Dialog title="Request a review" description={subject + policy} onClose={onClose}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          request.mutate({ slug, reviewers, note });
        }}
      >
        <ReviewerPicker slug={slug} chosen={reviewers} onChange={setReviewers} />
        <TextAreaField
          name="note"
          label="Note"
          hint="Optional."
          placeholder="What changed, and what to look at"
          rows={3}
          maxLength={LONGEST_NOTE}
          value={note}
          onChange={setNote}
        />
        {errors > 0 && (
          <Callout tone="warn">
            The draft has {plural(errors, "error")}. It can be reviewed, but it will not pass.
          </Callout>
        )}
        {kind === "team" && <ChangedRoutes onFollow={onClose} />}
        {request.error && <Callout tone="bad">{request.error.message}</Callout>}
        <DialogButtons>
          <Button
            type="submit"
            tone="primary"
            busy={request.isPending}
            disabled={reviewers.length === 0}
          >
            Send the request
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
