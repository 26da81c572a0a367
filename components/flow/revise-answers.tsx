"use client";

import { MessageSquareText } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { type Answers, answersSchema } from "@/lib/agent/answers";
import { composeAgent } from "@/lib/agent/compose/compose-agent";
import { recompose } from "@/lib/design/recompose";
import { readContent } from "@/lib/formats/agent-content";
import { ContentDiff } from "../diff/content-diff";
import { useOpenDesign } from "../editor/draft-provider";
import { useContent } from "../editor/use-content";
import { useEditDraft } from "../editor/use-edit-content";
import { useIsLocked } from "../editor/use-is-locked";
import { TextAreaField } from "../fields/text-field";
import { DesignNeeds } from "../gaps/design-needs";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { EmptyState } from "../ui/page";
import { Split, SplitScroller } from "../ui/split";
import { toast } from "../ui/toast";
import { useKeptState } from "../ui/use-kept-state";
import { RouteStep } from "./route-step";
import { ShapeStep } from "./shape-step";

/** The composer has run once, and the text is now the person's. A changed answer offers a diff. */
export function ReviseAnswers(): ReactNode {
  const { design } = useOpenDesign();
  const editDraft = useEditDraft();
  const isLocked = useIsLocked();
  const content = useContent("agent");
  const [revised, setRevised] = useKeptState(`muster:answers:${design.id}`, answersSchema);
  const offer = useMemo(() => revised && recompose(content, revised), [content, revised]);
  const answers = revised ?? readContent(content).agent.answers;
  if (!answers) {
    return (
      <EmptyState
        icon={MessageSquareText}
        title="No answers"
        text="This agent did not come from the guided flow. Change it on the Edit tab."
      />
    );
  }

  const onChange = (change: Partial<Answers>) => setRevised({ ...answers, ...change });
  function accept(): void {
    if (offer) editDraft(() => offer.content);
    setRevised(null);
    toast.success("The draft has the change.");
  }

  return (
    <Split
      left={
        <SplitScroller>
          <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-6">
            <TextAreaField
              name="job"
              label="Its one job"
              value={answers.job}
              onChange={(job) => onChange({ job })}
            />
            <ShapeStep
              answers={answers}
              onChange={onChange}
              needs={
                <DesignNeeds
                  needs={{ ...composeAgent(answers), computedOutputs: answers.computedOutputs }}
                  purpose={answers.job}
                  isReadOnly={isLocked}
                  onChange={onChange}
                />
              }
            />
            <RouteStep answers={answers} onChange={onChange} />
          </fieldset>
        </SplitScroller>
      }
      right={
        offer ? (
          <SplitScroller>
            <div className="flex flex-wrap items-center gap-2">
              <h2 className="mr-auto font-semibold text-base">The change on offer</h2>
              <Button onClick={() => setRevised(null)}>Discard</Button>
              <Button tone="primary" disabled={isLocked} onClick={accept}>
                Apply to the draft
              </Button>
            </div>
            {offer.replacesEdits && (
              <Callout tone="warn">This replaces lines that were edited by hand.</Callout>
            )}
            <ContentDiff
              before={{ ...content, sidecar: { ...content.sidecar, answers: null } }}
              after={{ ...offer.content, sidecar: { ...offer.content.sidecar, answers: null } }}
              labels={["The draft", "With these answers"]}
            />
          </SplitScroller>
        ) : (
          <EmptyState
            icon={MessageSquareText}
            title="Change an answer to see a diff"
            text="The prompt is yours now. Muster offers the change that an answer would make, and keeps your own edits around it."
          />
        )
      }
    />
  );
}
