import type { ReactNode } from "react";
import type { BoundaryEdit } from "@/lib/routing/boundary";
import type { AnswersProps } from "../flow/flow-state";
import { Panel } from "../ui/panel";
import { ExcludeButton } from "./case-remedies";
import { Neighbours } from "./neighbours";
import { PairedTable } from "./paired-table";
import { Replay } from "./replay";
import { SurveyStatus } from "./survey-status";
import type { Surveying } from "./use-survey";

interface Props extends AnswersProps {
  surveying: Surveying;
  edits: readonly BoundaryEdit[];
  onEdits: (edits: BoundaryEdit[]) => void;
}

/** The routing gates, tried on answers that are not stored yet. */
export function FlowRouting({ surveying, answers, onChange, edits, onEdits }: Props): ReactNode {
  const { survey } = surveying;
  const exclude = (topic: string, owner: string) =>
    onChange({ exclusions: [...answers.exclusions, { topic, owner }] });
  return (
    <>
      <SurveyStatus {...surveying} />
      {survey && survey.report.cases.length > 0 && (
        <Panel title="Paired evaluation">
          <PairedTable
            report={survey.report}
            remedies={(paired) => (
              <ExcludeButton paired={paired} survey={survey} onExclude={exclude} />
            )}
          />
        </Panel>
      )}
      {survey && survey.report.rosterSize > 0 && (
        <Neighbours survey={survey} edits={edits} onChange={onEdits} />
      )}
      {survey && survey.report.replay.replayed > 0 && <Replay {...survey.report.replay} />}
    </>
  );
}
