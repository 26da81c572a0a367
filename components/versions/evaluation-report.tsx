import type { ReactNode } from "react";
import type { DesignAddress } from "@/lib/design/design-kind";
import { explainEvidence } from "@/lib/release/judgement";
import type { Evaluation } from "@/lib/server/evaluation/stored-evaluation";
import { Panel, PanelNote } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { GateReports } from "./gate-report";
import { lookOf } from "./version-badges";

interface Props {
  design: DesignAddress;
  evaluations: Evaluation[];
  isBrief?: boolean;
}

export function EvaluationReport({ design, evaluations, isBrief }: Props): ReactNode {
  const [latest, ...earlier] = evaluations;
  if (!latest) {
    return (
      <Panel title="Evaluation">
        <PanelNote>This version has not been evaluated.</PanelNote>
      </Panel>
    );
  }
  const { versionHash, rosterFingerprint, ruleSettings, router, model } = latest.judged;
  const tuned = Object.entries(ruleSettings).map(([rule, level]) => `${rule} ${level}`);
  return (
    <Panel title="Evaluation" aside={<TimeAgo at={latest.createdAt} />}>
      <GateReports gates={latest.gates} design={design} isBrief={isBrief} />
      <div className="flex flex-col gap-1.5 p-3.5 text-muted text-xs">
        <p>
          {explainEvidence(latest)} {model && `The model was ${model}. `}
          {router && `Routed by the ${router} method. `}
          Judged content <code>{versionHash.slice(0, 8)}</code> against roster{" "}
          <code>{rosterFingerprint.slice(0, 8)}</code>, with{" "}
          {tuned.length > 0 ? `these rules tuned: ${tuned.join(", ")}` : "the default rules"}.
        </p>
        {earlier.map((evaluation) => (
          <p key={evaluation.id}>
            Earlier: {lookOf(evaluation).label}, <TimeAgo at={evaluation.createdAt} />
          </p>
        ))}
      </div>
    </Panel>
  );
}
