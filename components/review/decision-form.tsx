"use client";

import { Check, FileDiff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LONGEST_NOTE } from "@/lib/review/limits";
import { reviewPath } from "@/lib/review/review-path";
import type { DecisionKind } from "@/lib/review/tally";
import { useMe } from "../account/me";
import { TextArea } from "../fields/text-field";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { decideAction } from "./actions";
import { isActive, type ShownReview } from "./shown-review";

const NOTE_ID = "decision-note";

export function focusDecision(): void {
  document.getElementById(NOTE_ID)?.focus();
}

export function DecisionForm({ review }: { review: ShownReview }): ReactNode {
  const me = useMe();
  const { id, version } = review;
  const [note, setNote] = useState("");
  // The page follows the review live, so a new version may arrive under someone who is reading.
  const [seen, setSeen] = useState(version);
  const decide = useAction(decideAction, {
    onDone(_, { kind }) {
      setNote("");
      toast.success(
        `You ${kind === "approved" ? "approved" : "asked for changes to"} version ${seen}.`,
      );
    },
  });
  const isAuthor = review.authors.some((author) => author.id === me.id);
  if (!isActive(review) || !me.may("review") || isAuthor) return null;

  const choice = (kind: DecisionKind) => ({
    className: "flex-1",
    disabled: decide.isPending,
    onClick: () => decide.mutate({ review: id, version: seen, kind, note }),
  });
  return (
    <Panel title="Your decision" aside={`On version ${seen}`}>
      <div className="flex flex-col gap-2.5 p-3.5">
        <TextArea
          id={NOTE_ID}
          aria-label="Note with your decision"
          placeholder="Add a note (optional)"
          className="min-h-20"
          maxLength={LONGEST_NOTE}
          value={note}
          onChange={setNote}
        />
        {seen === version ? (
          <div className="flex flex-wrap gap-2">
            <Button {...choice("approved")}>
              <Check className="text-good" /> Approve
            </Button>
            <Button {...choice("changes_requested")}>
              <FileDiff className="text-warn" /> Request changes
            </Button>
          </div>
        ) : (
          <Callout
            tone="warn"
            action={
              <ButtonLink size="small" href={reviewPath(id, seen)} onClick={() => setSeen(version)}>
                See what changed
              </ButtonLink>
            }
          >
            Version {version} has replaced version {seen} since you opened this page.
          </Callout>
        )}
      </div>
    </Panel>
  );
}
