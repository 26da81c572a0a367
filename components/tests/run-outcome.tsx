import type { ReactNode } from "react";
import { type Answer, summariseRun } from "@/lib/behaviour/results/run-summary";
import { CANCELLED, INTERRUPTED } from "@/lib/behaviour/results/test-faults";
import { designPath } from "@/lib/design/design-kind";
import type { GateResult } from "@/lib/release/gate";
import { explainEvidence } from "@/lib/release/judgement";
import type { Verdict } from "@/lib/release/stage";
import { describeFailure } from "@/lib/result";
import type { TestReport } from "@/lib/server/test/get-test-run";
import { useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { Facts } from "../ui/facts";
import { Link } from "../ui/link";
import { GateReports } from "../versions/gate-report";
import { lookOf } from "../versions/version-badges";
import { FaultNote } from "./fault-note";

/** Findings that the grid and the faults already tell, case by case. */
const TOLD = ["case-failed", "case-breach"];

const NEXT_STEPS: Record<Verdict | "none", string> = {
  pass: "It can go on to publication.",
  revise: "Mend in the draft what failed below, and test it again.",
  reject: "A hard rule was broken. Mend the draft so that it holds, and test it again.",
  none: "Remove the cause, and test it again. The design needs no change for this.",
};

interface Props {
  report: TestReport;
  isLatest: boolean;
}

export function RunOutcome({ report, isLatest }: Props): ReactNode {
  const { design } = useOpenDesign();
  const isLocked = useIsLocked();
  const { status, cases, evaluation, version } = report;
  const records = cases.map(({ record }) => record);
  const { ran, passed, faults } = summariseRun(records, status === "done");
  const obstacles = evaluation?.gates.flatMap((gate) => obstacleOf(gate, faults.length > 0)) ?? [];
  const { label, tint } = evaluation
    ? lookOf(evaluation)
    : { label: "No verdict", tint: undefined };
  const verdict = (
    <>
      <Badge tint={tint}>{label}</Badge>{" "}
      {evaluation && (
        <span className="text-muted">
          {evaluation.verdict && explainEvidence(evaluation)}{" "}
          <Link href={designPath(design, `/versions/${version}`)} className="link">
            All gates
          </Link>
        </span>
      )}
    </>
  );
  const isAwaited = isLatest && version === design.latest && version !== design.live;
  return (
    <>
      <Facts
        facts={[
          ["Cases", cases.length === 0 && "Only trigger cases, as it has no behaviour case."],
          ["The test ran", cases.length > 0 && answer(ran)],
          ["The test passed", cases.length > 0 && answer(passed)],
          ["Verdict", verdict],
          [
            "Next",
            isAwaited && !isLocked && evaluation && NEXT_STEPS[evaluation.verdict ?? "none"],
          ],
        ]}
      />
      <Stoppage {...report} />
      {faults.map(({ fault, cases }) => (
        <FaultNote key={fault.message} fault={fault} cases={cases} />
      ))}
      {obstacles.length > 0 && (
        <div className="rounded-md border *:last:border-b-0">
          <GateReports gates={obstacles} design={design} isBrief={obstacles.length > 1} />
        </div>
      )}
    </>
  );
}

function answer({ word, detail }: Answer): ReactNode {
  return (
    <>
      <strong className="font-semibold">{word}</strong>
      <span className="text-muted">: {detail}</span>
    </>
  );
}

function Stoppage({ status, error }: TestReport): ReactNode {
  if (status === "cancelled") return <Callout>{describeFailure(CANCELLED)}</Callout>;
  if (status === "interrupted") return <FaultNote fault={INTERRUPTED} />;
  if (status !== "failed") return null;
  const message = `The test broke down. ${error ?? ""}`;
  return <FaultNote fault={{ ...INTERRUPTED, message, remedy: "Run it again." }} />;
}

/** A gate that is in the way, or has left cases out, unless the page says all of that elsewhere. */
function obstacleOf(gate: GateResult, hasFaults: boolean): GateResult[] {
  const isInTheWay = gate.status === "fail" || gate.status === "blocked";
  if (!isInTheWay) return [];
  if (gate.gate !== "behaviour") return gate.required ? [gate] : [];
  const findings = gate.findings.filter(
    ({ rule }) => !TOLD.includes(rule) && !(hasFaults && rule === "case-not-run"),
  );
  return findings.length > 0 ? [{ ...gate, findings, link: undefined }] : [];
}
