import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { TextAreaField } from "../fields/text-field";
import { Button } from "../ui/button";
import { type Flow, LONGEST_JOB } from "./flow-state";

interface Props {
  flow: Flow;
  busy: boolean;
  onChange: (job: string) => void;
  onPropose: () => void;
}

export function SentenceField({ flow, busy, onChange, onPropose }: Props): ReactNode {
  const { job } = flow.answers;
  const isFirst = flow.proposedFrom === null;
  const canPropose = job.trim() !== "" && job !== flow.proposedFrom;
  return (
    <div className="flex flex-col gap-2">
      <TextAreaField
        name="job"
        label="What is its one job?"
        hint="One sentence, in English or Chinese."
        placeholder="Writes release notes for customers from merged pull requests"
        autoFocus={isFirst}
        maxLength={LONGEST_JOB}
        className="min-h-16 py-2 text-base"
        value={job}
        onChange={onChange}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (canPropose && isFirst) onPropose();
        }}
      />
      {(isFirst || canPropose) && (
        <Button
          tone={isFirst ? "primary" : "plain"}
          className="self-start"
          busy={busy}
          disabled={!canPropose}
          onClick={onPropose}
        >
          {!busy && <Sparkles />}
          {isFirst ? "Propose an agent" : "Propose again from this sentence"}
        </Button>
      )}
    </div>
  );
}
