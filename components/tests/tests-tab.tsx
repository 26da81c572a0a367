"use client";

import { useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { TestResults } from "@/lib/server/test/get-test-results";
import type { TestReport } from "@/lib/server/test/get-test-run";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { numberIn } from "../review/number-in";
import { ButtonLink } from "../ui/button";
import { EmptyState, TabPage } from "../ui/page";
import { useUrlText } from "../ui/use-url-choice";
import { PastRuns } from "./past-runs";
import { resultsQuery } from "./queries";
import { ResultsChart } from "./results-chart";
import { ResultsGrid } from "./results-grid";
import { RunPanel } from "./run-panel";
import { TestStarter } from "./test-starter";
import { parseTranscriptAddress, TRANSCRIPT_PARAM } from "./transcript-link";

const TranscriptDialog = dynamic(
  () => import("./transcript-dialog").then((module) => module.TranscriptDialog),
  { ssr: false },
);

interface Props {
  initial: TestResults;
  report: TestReport | null;
  /** In the draft. */
  caseCount: number;
}

export function TestsTab({ initial, report, caseCount }: Props): ReactNode {
  const { design } = useOpenDesign();
  const isLocked = useIsLocked();
  const { data: results } = useQuery({ ...resultsQuery(design.slug), initialData: initial });
  const [wanted, showRun] = useUrlText("run");
  const [address, showTranscript] = useUrlText(TRANSCRIPT_PARAM);
  const { columns, rows, runs, model, requiresRealTest } = results;
  const run = numberIn(wanted) ?? runs[0]?.id;
  const transcript = parseTranscriptAddress(address);
  const toCases = designPath(design, "/cases");

  if (caseCount === 0 && rows.length === 0 && run === undefined) {
    return (
      <EmptyState
        icon={FlaskConical}
        title="Nothing to test yet"
        text={`A test runs behaviour cases: an input each, and what must hold of the answer.${requiresRealTest ? " In this studio, no version passes without one." : ""}`}
      >
        <ButtonLink href={toCases}>{isLocked ? "See the cases" : "Add cases"}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <TabPage>
      <TestStarter
        model={model}
        requiresRealTest={requiresRealTest}
        onStarted={(started) => showRun(String(started ?? ""))}
      />
      <div className="flex flex-col gap-5 xl:flex-row xl:items-start">
        <div className="flex min-w-0 flex-1 flex-col gap-5">
          {run !== undefined && (
            <RunPanel key={run} run={run} loaded={report} isLatest={run === runs[0]?.id} />
          )}
          {rows.length > 0 && <ResultsGrid columns={columns} rows={rows} />}
          {rows.length === 0 && (
            <EmptyState
              icon={FlaskConical}
              title="No results yet"
              text={`The draft has ${plural(caseCount, "case")}. Testing it builds a version that holds them.`}
            >
              <ButtonLink href={toCases}>See the cases</ButtonLink>
            </EmptyState>
          )}
        </div>
        <div className="flex shrink-0 flex-col gap-5 empty:hidden xl:w-72">
          <ResultsChart columns={columns} />
          <PastRuns runs={runs} shown={run} />
        </div>
      </div>
      {transcript && <TranscriptDialog {...transcript} onClose={() => showTranscript("")} />}
    </TabPage>
  );
}
