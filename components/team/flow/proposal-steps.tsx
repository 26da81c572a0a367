import { ArrowRight } from "lucide-react";
import { type ReactNode, useCallback, useDeferredValue, useMemo } from "react";
import type { Fix } from "@/lib/rules/finding";
import type { RuleSettings } from "@/lib/rules/settings";
import { checkTeamModel } from "@/lib/rules/team/check-team";
import type { Team } from "@/lib/team/team";
import { applyChanges } from "@/lib/team/team-path";
import { AssistProvider } from "../../assist/assist-provider";
import { useNamesakes } from "../../design/use-namesakes";
import { FieldAnnotations, type Note } from "../../fields/field";
import { StepFooter, StepList } from "../../flow/step-list";
import { Button } from "../../ui/button";
import { Split, SplitScroller } from "../../ui/split";
import { findingsInWords } from "../findings-in-words";
import type { Part } from "../form/part";
import { troublesOf } from "../graph/marks";
import { notesOf } from "../parts";
import { TeamPane } from "../team-pane";
import { useConnect } from "../use-connect";
import { useSeek } from "../use-seek";
import { type Proposal, STEP_TITLES, STEPS, type Step, stepOf } from "./flow-state";
import { HandoffsStep, MembersStep } from "./member-steps";
import { type Redesign, ShapeStep } from "./shape-step";
import { SummaryStep } from "./summary-step";

interface Props {
  step: Exclude<Step, "discover">;
  team: Part<Team>;
  proposal: Proposal;
  settings: RuleSettings;
  busy: boolean;
  onGo: (step: Step) => void;
  onRedesign: (options: Redesign) => void;
  onStore: (ending: { team: Team; confirmed: boolean; overwrite?: string }) => void;
}

/** The steps after discovery, in which the person reads and changes what was proposed. */
export function ProposalSteps({
  step,
  team,
  proposal,
  settings,
  busy,
  onGo,
  ...on
}: Props): ReactNode {
  const settled = useDeferredValue(team.value);
  // Scenarios are made and confirmed at the last step, so their absence is no finding yet.
  const findings = useMemo(
    () =>
      checkTeamModel(settled, { settings }).filter(({ field }) => !field?.startsWith("scenarios")),
    [settled, settings],
  );
  const notes = notesOf(findingsInWords(settled, findings));
  const namesake = useNamesakes("team", busy ? "" : team.value.name.trim())[0]?.slug;
  const [sought, seek] = useSeek(step);
  const goToField = useCallback(
    (field: string) => {
      onGo(stepOf(field));
      seek({ field, place: stepOf(field) });
    },
    [onGo, seek],
  );
  const select = useCallback(
    (part: string) =>
      part &&
      goToField(step === "handoffs" && !part.includes("handoffs") ? `${part}.handoffs` : part),
    [goToField, step],
  );
  const onFix = (fix: Fix) =>
    fix.kind === "team" && team.update((before) => applyChanges(before, fix.changes));
  const connect = useConnect(team, goToField);

  const errors = notes.filter(({ severity }) => severity === "error");
  const steps = (
    <StepList
      titles={STEP_TITLES}
      steps={STEPS}
      current={step}
      troubled={errors.map(({ field }) => stepOf(field))}
      onGo={onGo}
    />
  );
  const pane = (
    <TeamPane
      team={settled}
      troubles={troublesOf(findings)}
      onSelect={select}
      onConnect={connect}
    />
  );
  const footer = (finish: ReactNode) => (
    <StepFooter>
      <Button
        tone="quiet"
        className="mr-auto"
        onClick={() => onGo(STEPS[STEPS.indexOf(step) - 1] ?? "discover")}
      >
        Back
      </Button>
      <Button disabled={busy} onClick={() => on.onStore({ team: team.value, confirmed: false })}>
        Save draft
      </Button>
      {finish}
    </StepFooter>
  );

  if (step === "summary") {
    const onConfirm = (confirmed: Team, overwrite?: string) =>
      on.onStore({ team: confirmed, confirmed: true, overwrite });
    return (
      <SummaryStep
        {...{ team, notes, namesake, busy, steps, pane, footer, onConfirm }}
        onGoTo={goToField}
      />
    );
  }
  const next = STEPS[STEPS.indexOf(step) + 1] ?? "summary";
  const left = (
    <>
      {steps}
      <FieldAnnotations
        value={{ notes: namesake ? [...notes, takenNote(namesake)] : notes, onFix, sought }}
      >
        <SplitScroller key={step}>
          {step === "shape" && (
            <ShapeStep team={team} proposal={proposal} onRedesign={on.onRedesign} />
          )}
          {step === "members" && <MembersStep team={team} />}
          {step === "handoffs" && <HandoffsStep team={team} />}
        </SplitScroller>
      </FieldAnnotations>
      {footer(
        <Button tone="primary" onClick={() => onGo(next)}>
          Next: {STEP_TITLES[next]} <ArrowRight />
        </Button>,
      )}
    </>
  );
  return (
    <AssistProvider desk={{ kind: "team", team, options: { settings } }}>
      <Split left={left} right={pane} />
    </AssistProvider>
  );
}

function takenNote(slug: string): Note {
  return {
    field: "name",
    severity: "warning",
    message: `This name is taken by the team ${slug}.`,
    remedy: "Choose another, or agree to overwrite it at the summary.",
    fix: null,
  };
}
