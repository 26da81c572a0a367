"use client";

import type { ReactNode } from "react";
import type { AgentChange } from "@/lib/agent/agent";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import { editedNeighbours, type RoutingReport } from "@/lib/routing/gates/report";
import { listOf } from "@/lib/rules/wording";
import { useOpenDesign } from "../editor/draft-provider";
import { useContent } from "../editor/use-content";
import { useEditContent } from "../editor/use-edit-content";
import { useIsLocked } from "../editor/use-is-locked";
import { Signals } from "../evolution/signals";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { TabPage } from "../ui/page";
import { Panel } from "../ui/panel";
import { CaseList } from "./case-list";
import { CaseRemedies } from "./case-remedies";
import { DescriptionPanel } from "./description-panel";
import { EvaluateDraft } from "./evaluate-draft";
import { Neighbours } from "./neighbours";
import { PairedTable } from "./paired-table";
import { type Rejection, Rejections, StandingRejection } from "./rejections";
import { Replay } from "./replay";
import { SurveyStatus } from "./survey-status";
import { useSurvey } from "./use-survey";

/** What the agent claims on the left, and on the right what that does to the roster. */
export function RoutingTab({ rejections }: { rejections: readonly Rejection[] }): ReactNode {
  const { design } = useOpenDesign();
  const content = useContent("agent");
  const edit = useEditContent("agent");
  const { agent, failure } = readContent(content);
  const isLocked = useIsLocked() || failure !== null;
  const surveying = useSurvey(design.slug, content);
  const { survey } = surveying;
  const change = (fields: AgentChange) => edit((before) => changeContent(before, fields));
  const standing = rejections.find(({ stands }) => stands);

  return (
    <TabPage>
      {standing && <StandingRejection {...standing} />}
      {failure && (
        <Callout tone="warn">
          The draft cannot be read. {failure.message} Mend it on the Edit tab.
        </Callout>
      )}
      <div className="grid items-start gap-5 xl:grid-cols-[2fr_3fr]">
        <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-4">
          <DescriptionPanel
            description={agent.description}
            onChange={(description) => change({ description })}
          />
          {[true, false].map((should) => (
            <CaseList
              key={String(should)}
              shouldTrigger={should}
              cases={agent.triggerCases}
              proposals={survey?.proposed[should ? "shouldGet" : "shouldNotGet"] ?? []}
              onChange={(triggerCases) => change({ triggerCases })}
            />
          ))}
        </fieldset>
        <div className="flex min-w-0 flex-col gap-5">
          <SurveyStatus {...surveying} />
          {survey && (
            <>
              {!isLocked && <EvaluateDraft>{describeRelease(survey.report)}</EvaluateDraft>}
              {survey.report.blueprint && (
                <Callout>
                  The blueprint “{survey.report.blueprint.title}” covers this role.{" "}
                  <Link
                    className="link"
                    href={`/agents/new?blueprint=${survey.report.blueprint.id}`}
                  >
                    Start from it
                  </Link>
                </Callout>
              )}
              {survey.report.cases.length > 0 && (
                <Panel title="Paired evaluation">
                  <PairedTable
                    report={survey.report}
                    remedies={(paired) =>
                      !isLocked && (
                        <CaseRemedies
                          paired={paired}
                          agent={agent}
                          survey={survey}
                          onChange={change}
                        />
                      )
                    }
                  />
                </Panel>
              )}
              <fieldset disabled={isLocked} className="min-w-0">
                <Neighbours
                  survey={survey}
                  edits={agent.boundaryEdits.filter(
                    ({ id }) => !survey.report.shipped.includes(id),
                  )}
                  onChange={(boundaryEdits) => change({ boundaryEdits })}
                />
              </fieldset>
              <Replay {...survey.report.replay} />
              {survey.report.extraction && (
                <Panel title="Proposed from history">
                  <Signals signals={survey.report.extraction.signals} />
                </Panel>
              )}
            </>
          )}
          <Rejections rejections={rejections} />
        </div>
      </div>
    </TabPage>
  );
}

function describeRelease(report: RoutingReport): string {
  const names = editedNeighbours(report).map(({ name }) => name);
  if (names.length === 0) return "Nothing here is recorded until the draft is evaluated.";
  return `Once it has passed, it goes live together with a new version of ${listOf(names)}.`;
}
