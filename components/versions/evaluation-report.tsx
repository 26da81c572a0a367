import type { ReactNode } from "react";
import type { GateResult } from "@/lib/release/gate";
import type { Evaluation } from "@/lib/server/evaluation/stored-evaluation";
import { plural } from "@/lib/text/plural";
import { FindingNote } from "../findings/finding-note";
import { Badge, type Tint } from "../ui/badge";
import { Panel, PanelNote } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { VERDICT_LOOKS } from "./version-badges";

const STATUS_LOOKS: Record<GateResult["status"], { label: string; tint: Tint }> = {
  pass: { label: "Pass", tint: "good" },
  fail: { label: "Fail", tint: "bad" },
  blocked: { label: "Blocked", tint: "warn" },
  not_applicable: { label: "Not applicable", tint: "neutral" },
};

interface Props {
  evaluations: Evaluation[];
  /** Folds the findings away, where the report stands above what people came to read. */
  isBrief?: boolean;
}

export function EvaluationReport({ evaluations, isBrief }: Props): ReactNode {
  const [latest, ...earlier] = evaluations;
  if (!latest) {
    return (
      <Panel title="Evaluation">
        <PanelNote>This version has not been evaluated.</PanelNote>
      </Panel>
    );
  }
  const { versionHash, rosterFingerprint, ruleSettings } = latest.judged;
  const tuned = Object.entries(ruleSettings).map(([rule, level]) => `${rule} ${level}`);
  return (
    <Panel title="Evaluation" aside={<TimeAgo at={latest.createdAt} />}>
      {latest.gates.map((gate) => (
        <GateReport key={gate.gate} {...gate} isBrief={isBrief} />
      ))}
      <div className="flex flex-col gap-1.5 p-3.5 text-muted text-xs">
        <p>
          Evidence: checks. No behaviour case was run. Judged content{" "}
          <code>{versionHash.slice(0, 8)}</code> against roster{" "}
          <code>{rosterFingerprint.slice(0, 8)}</code>, with{" "}
          {tuned.length > 0 ? `these rules tuned: ${tuned.join(", ")}` : "the default rules"}.
        </p>
        {earlier.map(({ id, verdict, createdAt }) => (
          <p key={id}>
            Earlier: {verdict ? VERDICT_LOOKS[verdict].label : "No verdict"},{" "}
            <TimeAgo at={createdAt} />
          </p>
        ))}
      </div>
    </Panel>
  );
}

export function GateReport({
  title,
  status,
  summary,
  findings,
  isBrief,
}: GateResult & Pick<Props, "isBrief">): ReactNode {
  const { label, tint } = STATUS_LOOKS[status];
  const notes = findings.map((finding) => (
    <FindingNote key={`${finding.line} ${finding.message}`} finding={finding}>
      <code className="text-muted">
        {finding.file ? `${finding.file}:` : "line "}
        {finding.line} · {finding.rule}
      </code>
    </FindingNote>
  ));
  return (
    <div className="flex flex-col gap-2.5 border-b p-3.5">
      <p className="flex flex-wrap items-center gap-x-2">
        <Badge tint={tint}>{label}</Badge>
        <span className="font-semibold">{title}</span>
        <span className="text-muted">{summary}</span>
      </p>
      {isBrief && notes.length > 0 ? (
        <details>
          <summary className="text-muted text-xs">{plural(notes.length, "finding")}</summary>
          <div className="mt-2.5 flex flex-col gap-2.5">{notes}</div>
        </details>
      ) : (
        notes
      )}
    </div>
  );
}
