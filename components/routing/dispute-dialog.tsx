import { type ReactNode, useState } from "react";
import { describeMove } from "@/lib/routing/gates/describe-case";
import type { PairedCase } from "@/lib/routing/gates/report";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { TextAreaField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Sentence } from "../ui/sentence";
import { disputeAction } from "./actions";

export function DisputeDialog({
  paired,
  onClose,
}: {
  paired: PairedCase;
  onClose: () => void;
}): ReactNode {
  const { slug } = useOpenDesign().design;
  const [reason, setReason] = useState("");
  const dispute = useSavedAction(disputeAction, { onDone: onClose, inlineError: true });
  return (
    <Dialog
      title="The router is wrong here"
      description="This one case then counts as right. The mark is audited, and reviewers see it."
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        action={() => dispute.mutate({ slug, prompt: paired.prompt, reason })}
      >
        <p>
          <Sentence text={`${describeMove(paired)}.`} />
        </p>
        <TextAreaField
          name="reason"
          label="Reason"
          hint="Why would a host choose otherwise?"
          required
          className="min-h-16"
          value={reason}
          onChange={setReason}
        />
        {dispute.error && <Callout tone="bad">{dispute.error.message}</Callout>}
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" busy={dispute.isPending}>
            Overrule the router
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
