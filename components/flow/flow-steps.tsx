import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Answers } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { withDrafted } from "@/lib/assist/drafted";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { RuleSettings } from "@/lib/rules/settings";
import { FlowDraft } from "../assist/flow-draft";
import { useNamesakes } from "../design/use-namesakes";
import { FieldAnnotations } from "../fields/field";
import { focusField } from "../fields/focus-field";
import { PreviewPane } from "../preview/preview-pane";
import { FlowRouting } from "../routing/flow-routing";
import { useSurvey } from "../routing/use-survey";
import { Button } from "../ui/button";
import { Split, SplitScroller } from "../ui/split";
import { useUrlChoice } from "../ui/use-url-choice";
import { useAction } from "../use-action";
import { createDesignAction } from "./actions";
import { BlueprintStop } from "./blueprint-stop";
import { ConfirmStep, isError } from "./confirm-step";
import { IdentityFields } from "./describe-step";
import { CHANGED_JOB, routingNotes, takenNote } from "./flow-notes";
import { type Flow, STEP_TITLES, STEPS, stepOf, withAnswers } from "./flow-state";
import { LookFirst } from "./look-first";
import { OpenQuestions } from "./open-questions";
import { RouteStep } from "./route-step";
import { RoutingStop } from "./routing-stop";
import { ShapeStep } from "./shape-step";
import { StepFooter, StepList } from "./step-list";
import { TestPlan } from "./test-plan";
import { useExisting } from "./use-existing";
import { useFlowGaps } from "./use-flow-gaps";
import { useFlowNotes } from "./use-flow-notes";

interface Props {
  flow: Flow;
  settings: RuleSettings;
  sentence: ReactNode;
  onChange: (flow: Flow | null) => void;
  onBlueprint: (id: string) => void;
  onStartOver: () => void;
}

export function FlowSteps({
  flow,
  settings,
  sentence,
  onChange,
  onBlueprint,
  onStartOver,
}: Props): ReactNode {
  const router = useRouter();
  const { answers, overwrite, boundaryEdits, declinedCases, drafted } = flow;
  const [step, goTo] = useUrlChoice("step", STEPS);
  const [sought, setSought] = useState<{ field: string | null } | null>(null);
  const content = useMemo(
    () => changeContent(withDrafted(composeContent(answers), drafted), { boundaryEdits }),
    [answers, boundaryEdits, drafted],
  );
  const stored = useRef(false);
  const create = useAction(createDesignAction, {
    onDone({ slug }) {
      stored.current = true;
      router.push(`/agents/${slug}`);
    },
  });
  const busy = create.isPending || create.isSuccess;
  const namesake = useNamesakes("agent", busy ? "" : answers.name.trim())[0]?.slug;
  const surveying = useSurvey(
    overwrite,
    content,
    !busy && (step === "route" || step === "confirm"),
  );
  const covering = surveying.survey?.report.blueprint;
  const stop = covering && covering.id !== flow.declined && !answers.blueprint && (
    <BlueprintStop
      title={covering.title}
      onStart={() => onBlueprint(covering.id)}
      onKeep={() => onChange({ ...flow, declined: covering.id })}
    />
  );
  const notes = [
    ...(namesake && namesake !== overwrite ? [takenNote(answers.name, namesake)] : []),
    ...(answers.job.trim() === flow.proposedFrom?.trim() ? [] : [CHANGED_JOB]),
    ...useFlowNotes(answers, content, settings),
  ];

  // Forgotten only on leaving, so that the empty first step never flashes up in between.
  useEffect(() => () => void (stored.current && onChange(null)), [onChange]);
  useEffect(() => {
    if (sought && step === stepOf(sought.field)) {
      focusField(sought.field);
      setSought(null);
    }
  }, [sought, step]);

  const fields = {
    answers,
    onChange: (change: Partial<Answers>) => onChange(withAnswers(flow, change)),
  };
  const routingStop = <RoutingStop {...fields} surveying={surveying} />;
  const existing = useExisting(flow.proposedFrom ?? "", !busy);
  const { agent } = readContent(content);
  const gaps = useFlowGaps(agent, fields);
  const save = (confirmed: boolean) =>
    create.mutate({
      answers,
      boundaryEdits,
      declinedCases,
      drafted,
      confirmed,
      overwrite: overwrite ?? undefined,
    });
  const previous = STEPS[STEPS.indexOf(step) - 1];
  const next = STEPS[STEPS.indexOf(step) + 1];

  const form = (
    <>
      <h1 className="sr-only">Design an agent: {STEP_TITLES[step]}</h1>
      <StepList
        steps={STEPS}
        titles={STEP_TITLES}
        current={step}
        troubled={[
          ...notes.filter(isError).map(({ field }) => stepOf(field)),
          ...(gaps.isBlocked ? [stepOf("computedOutputs")] : []),
        ]}
        onGo={goTo}
      />
      <FieldAnnotations value={{ notes, reasons: flow.reasons }}>
        <SplitScroller key={step}>
          {step === "describe" && (
            <>
              {sentence}
              <OpenQuestions flow={flow} onChange={onChange} />
              <IdentityFields {...fields} />
              <LookFirst
                query={existing}
                answers={answers}
                onBlueprint={onBlueprint}
                onBuild={() => goTo("shape")}
              />
            </>
          )}
          {step === "shape" && (
            <ShapeStep
              {...fields}
              needs={
                <>
                  {gaps.fields}
                  {gaps.report}
                </>
              }
            />
          )}
          {step === "route" && (
            <>
              {stop}
              {routingStop}
              <RouteStep
                {...fields}
                rosterTags={flow.rosterTags}
                neighbours={existing.data?.assets
                  .filter(({ kind }) => kind === "agent")
                  .map(({ slug }) => slug)}
                proposed={surveying.survey?.proposed}
              />
              <FlowRouting
                {...fields}
                surveying={surveying}
                edits={boundaryEdits}
                onEdits={(edits) => onChange({ ...flow, boundaryEdits: edits })}
              />
            </>
          )}
          {step === "confirm" && stop}
          {step === "confirm" && routingStop}
          {step === "confirm" && gaps.report}
          {step === "confirm" && (
            <ConfirmStep
              flow={flow}
              content={content}
              notes={[...notes, ...routingNotes(surveying.survey)]}
              namesake={namesake}
              onOverwrite={(slug) => onChange({ ...flow, overwrite: slug })}
              onGoTo={(field) => {
                goTo(stepOf(field));
                setSought({ field });
              }}
            >
              <FlowDraft
                {...{ answers, drafted, settings }}
                onChange={(next) => onChange({ ...flow, drafted: next })}
              />
              <TestPlan
                agent={agent}
                catalog={gaps.catalog}
                declined={declinedCases}
                onDecline={(ids) => onChange({ ...flow, declinedCases: ids })}
              />
            </ConfirmStep>
          )}
        </SplitScroller>
      </FieldAnnotations>
      <StepFooter>
        <Button
          tone="quiet"
          className="mr-auto"
          onClick={previous ? () => goTo(previous) : onStartOver}
        >
          {previous ? "Back" : "Start over"}
        </Button>
        <Button disabled={busy} onClick={() => save(false)}>
          Save draft
        </Button>
        {next ? (
          <Button tone="primary" onClick={() => goTo(next)}>
            Next: {STEP_TITLES[next]} <ArrowRight />
          </Button>
        ) : (
          <Button
            tone="primary"
            busy={busy}
            disabled={notes.some(isError) || Boolean(stop) || gaps.isBlocked}
            onClick={() => save(true)}
          >
            Confirm and create
          </Button>
        )}
      </StepFooter>
    </>
  );
  return <Split left={form} right={<PreviewPane content={content} />} />;
}
