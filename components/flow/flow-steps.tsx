import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Answers } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { changeContent } from "@/lib/formats/agent-content";
import type { RuleSettings } from "@/lib/rules/settings";
import { useNamesakes } from "../design/use-namesakes";
import { FieldAnnotations, type Note } from "../fields/field";
import { focusField } from "../fields/focus-field";
import { PreviewPane } from "../preview/preview-pane";
import { FlowRouting } from "../routing/flow-routing";
import { type Survey, useSurvey } from "../routing/use-survey";
import { Button } from "../ui/button";
import { Split, SplitScroller } from "../ui/split";
import { useUrlChoice } from "../ui/use-url-choice";
import { useAction } from "../use-action";
import { createDesignAction } from "./actions";
import { BlueprintStop } from "./blueprint-stop";
import { ConfirmStep, isError } from "./confirm-step";
import { AlreadyExists, IdentityFields } from "./describe-step";
import { type Flow, STEP_TITLES, STEPS, stepOf, withAnswers } from "./flow-state";
import { OpenQuestions } from "./open-questions";
import { RouteStep } from "./route-step";
import { ShapeStep } from "./shape-step";
import { StepFooter, StepList } from "./step-list";
import { useFlowNotes } from "./use-flow-notes";

const CHANGED_JOB: Note = {
  field: "job",
  severity: "info",
  message: "The other answers were proposed for an earlier sentence.",
  remedy: "If the job is now a different one, propose again.",
  fix: null,
};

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
  const { answers, overwrite, boundaryEdits } = flow;
  const [step, goTo] = useUrlChoice("step", STEPS);
  const [sought, setSought] = useState<{ field: string | null } | null>(null);
  const content = useMemo(
    () => changeContent(composeContent(answers), { boundaryEdits }),
    [answers, boundaryEdits],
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
  const save = (confirmed: boolean) =>
    create.mutate({ answers, boundaryEdits, confirmed, overwrite: overwrite ?? undefined });
  const previous = STEPS[STEPS.indexOf(step) - 1];
  const next = STEPS[STEPS.indexOf(step) + 1];

  const form = (
    <>
      <h1 className="sr-only">Design an agent: {STEP_TITLES[step]}</h1>
      <StepList
        steps={STEPS}
        titles={STEP_TITLES}
        current={step}
        troubled={notes.filter(isError).map(({ field }) => stepOf(field))}
        onGo={goTo}
      />
      <FieldAnnotations value={{ notes, reasons: flow.reasons }}>
        <SplitScroller key={step}>
          {step === "describe" && (
            <>
              {sentence}
              <OpenQuestions flow={flow} onChange={onChange} />
              <IdentityFields {...fields} />
              <AlreadyExists flow={flow} onBlueprint={onBlueprint} />
            </>
          )}
          {step === "shape" && <ShapeStep {...fields} />}
          {step === "route" && (
            <>
              {stop}
              <RouteStep
                {...fields}
                rosterTags={flow.rosterTags}
                neighbours={flow.similar.map(({ slug }) => slug)}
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
            />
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
            disabled={notes.some(isError) || Boolean(stop)}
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

/** They do not stop the person from confirming, but would stop the version from passing. */
function routingNotes(survey: Survey | undefined): Note[] {
  return (survey?.gates ?? [])
    .filter(({ status }) => status === "fail")
    .map(({ title, summary }) => ({
      field: "shouldGet",
      severity: "warning",
      message: `It would not pass the gate “${title}”.`,
      remedy: summary,
      fix: null,
    }));
}

function takenNote(name: string, slug: string): Note {
  return {
    field: "name",
    severity: "error",
    message: name === slug ? "This name is taken." : `This name is taken by ${slug}.`,
    remedy: `Choose another, such as ${name}-2, or agree to overwrite it when you confirm.`,
    fix: null,
  };
}
