"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Language } from "@/lib/agent/vocabulary";
import type { RuleSettings } from "@/lib/rules/settings";
import { changeAddress } from "../ui/address";
import { Page, PageHeader } from "../ui/page";
import { toast } from "../ui/toast";
import { useKeptState } from "../ui/use-kept-state";
import { useUrlText } from "../ui/use-url-choice";
import { unwrap } from "../use-action";
import { blueprintAction, proposeAction } from "./actions";
import { type BlueprintCard, BlueprintGallery } from "./blueprint-gallery";
import { EMPTY_FLOW, FLOW_KEY, type Flow, flowFrom, flowSchema, withAnswers } from "./flow-state";
import { FlowSteps } from "./flow-steps";
import { carriedOver } from "./restart";
import { SentenceField } from "./sentence-field";

interface Props {
  cards: readonly BlueprintCard[];
  settings: RuleSettings;
}

/** Starts from a sentence or a blueprint, then hands over to the four steps. */
export function GuidedFlow({ cards, settings }: Props): ReactNode {
  const [kept, setFlow] = useKeptState(FLOW_KEY, flowSchema);
  // Another page may suggest the sentence. Answers in progress come first.
  const [suggested] = useUrlText("job");
  const flow = kept ?? withAnswers(EMPTY_FLOW, { job: suggested });
  const { job, targets } = flow.answers;
  const onError = (error: Error) => toast.error(error.message);

  function replaceFlow(next: Flow | null): void {
    if (flow.proposedFrom !== null) {
      const action = { label: "Undo", onClick: () => setFlow(flow) };
      toast(next ? "Your answers were replaced." : "Your answers were cleared.", { action });
    }
    setFlow(next && carriedOver(flow, next));
  }

  const propose = useMutation({
    mutationFn: () => unwrap(proposeAction({ sentence: job })),
    onError,
    onSuccess: (proposal) =>
      replaceFlow({
        ...flowFrom(proposal),
        answers: flow.proposedFrom === null ? proposal.answers : { ...proposal.answers, targets },
      }),
  });
  const blueprint = useMutation({
    mutationFn: (choice: { id: string; language: Language }) => unwrap(blueprintAction(choice)),
    onError,
    onSuccess: (answers) => replaceFlow({ ...EMPTY_FLOW, answers, proposedFrom: answers.job }),
  });

  const asked = useSearchParams().get("blueprint");
  const startFromAsked = useEffectEvent((id: string) => {
    changeAddress({ blueprint: null }, { replace: true });
    blueprint.mutate({ id, language: flow.answers.language });
  });
  useEffect(() => void (asked && startFromAsked(asked)), [asked]);

  const sentence = (
    <SentenceField
      flow={flow}
      busy={propose.isPending}
      onChange={(typed) => setFlow(withAnswers(flow, { job: typed }))}
      onPropose={() => propose.mutate()}
    />
  );
  if (flow.proposedFrom === null) {
    return (
      <Page>
        <PageHeader
          title="Design an agent"
          lead="Muster proposes a whole agent from one sentence. Nothing is stored until you confirm."
        />
        <div className="mb-4 max-w-2xl">{sentence}</div>
        <BlueprintGallery cards={cards} onPick={blueprint.mutate} />
      </Page>
    );
  }
  return (
    <FlowSteps
      flow={flow}
      settings={settings}
      sentence={sentence}
      onChange={setFlow}
      onBlueprint={(id) => blueprint.mutate({ id, language: flow.answers.language })}
      onStartOver={() => replaceFlow(null)}
    />
  );
}
