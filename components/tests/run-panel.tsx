import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { count } from "@/lib/rules/wording";
import type { TestReport } from "@/lib/server/test/get-test-run";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import { designQuery } from "../design/queries";
import { useOpenDesign } from "../editor/draft-provider";
import { cancelJobAction } from "../job/actions";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Meter } from "../ui/meter";
import { Panel, PanelNote } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { useAction } from "../use-action";
import { RunEnding, sourceOf } from "./past-runs";
import { resultsQuery, runQuery } from "./queries";
import { RunCases } from "./run-cases";
import { RunOutcome } from "./run-outcome";

interface Props {
  run: number;
  /** The report that came with the page, which may be of another test. */
  loaded: TestReport | null;
  isLatest: boolean;
}

/** One test: its progress while it runs, and then what it came to. */
export function RunPanel({ run, loaded, isLatest }: Props): ReactNode {
  const { slug } = useOpenDesign().design;
  const queryClient = useQueryClient();
  const { data: report, error } = useQuery({
    ...runQuery(slug, run),
    initialData: loaded?.id === run ? loaded : undefined,
  });

  // An interrupted test leaves no event for the page to hear.
  const isRunning = report?.status === "running";
  useEffect(() => {
    if (!isRunning) return;
    return () => {
      void queryClient.invalidateQueries(designQuery(slug));
      void queryClient.invalidateQueries(resultsQuery(slug));
    };
  }, [isRunning, queryClient, slug]);

  if (!report) {
    return error ? (
      <Callout tone="bad">{error.message}</Callout>
    ) : (
      <Panel title={`Test ${run}`}>
        <PanelNote>Loading…</PanelNote>
      </Panel>
    );
  }
  const { version, status, createdAt, startedBy, tokens, tokenCap, source } = report;
  const spent = tokens.input + tokens.output;
  const aside = (
    <>
      <RunEnding status={status} />
      <TimeAgo at={createdAt} />
    </>
  );
  return (
    <Panel title={`Test ${run} of version ${version}`} aside={aside}>
      <div className="flex flex-col gap-3 p-3.5">
        {isRunning ? (
          <Progress report={report} error={error} />
        ) : (
          <RunOutcome report={report} isLatest={isLatest} />
        )}
        <p className="wrap-anywhere text-muted text-xs">
          Started by {startedBy}, on {sourceOf(report)}.
          {source === "model" &&
            report.cases.length > 0 &&
            ` It used ${count(spent)} of ${plural(tokenCap, "token")}.`}
        </p>
      </div>
      <RunCases report={report} />
    </Panel>
  );
}

function Progress({ report, error }: { report: TestReport; error: Error | null }): ReactNode {
  const { jobId, done, total, cases } = report;
  const cancel = useAction(cancelJobAction);
  const having = (passed: boolean) =>
    cases.filter(({ record }) => record?.passed === passed).length;
  // Beyond the cases, the job counts the prompts that a model routes.
  const words =
    total > cases.length || cases.length === 0
      ? `Routing the trigger cases: ${plural(done - cases.length, "answer")} so far.`
      : `${count(done)} of ${plural(total, "case")} done: ${having(true)} passed, ${having(false)} failed.`;
  return (
    <>
      <Meter label="Progress" value={done} max={Math.max(total, 1)} />
      <div className="flex items-center justify-between gap-3">
        <p>
          {words}{" "}
          <span className="text-muted">
            {error?.message ?? "This goes on if you close the tab."}
          </span>
        </p>
        <IfMay to="edit">
          <Button size="small" busy={cancel.isPending} onClick={() => cancel.mutate({ id: jobId })}>
            Cancel the test
          </Button>
        </IfMay>
      </div>
    </>
  );
}
