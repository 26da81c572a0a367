import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { addReviewersAction } from "./actions";
import { ReviewerPicker } from "./reviewer-picker";

interface Props {
  review: number;
  slug: string;
  onClose: () => void;
}

export function AddReviewersDialog({ review, slug, onClose }: Props): ReactNode {
  const [reviewers, setReviewers] = useState<string[]>([]);
  const add = useAction(addReviewersAction, { onDone: onClose });
  return (
    <Dialog
      title="Add reviewers"
      description="They find it in their inbox and their queue."
      onClose={onClose}
    >
      <ReviewerPicker slug={slug} chosen={reviewers} onChange={setReviewers} />
      <DialogButtons>
        <Button
          tone="primary"
          busy={add.isPending}
          disabled={reviewers.length === 0}
          onClick={() => add.mutate({ review, reviewers })}
        >
          Ask them
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
