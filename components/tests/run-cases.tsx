import { type ReactNode, useState } from "react";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import type { TestReport } from "@/lib/server/test/get-test-run";
import { StatusMark, statusOf } from "./status-mark";
import { TranscriptLink } from "./transcript-link";

const ORDER = ["fail", "not_run", "pass"];

/** The way to the transcripts that the grid does not show: a running, stopped or earlier test's. */
export function RunCases({ report }: { report: TestReport }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const tried = report.cases
    .filter(({ record }) => record)
    .map(({ behaviourCase, record }) => ({ behaviourCase, status: statusOf(record) }))
    .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  if (tried.length === 0) return null;
  return (
    <details className="border-t" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary className="-outline-offset-2 px-3.5 py-2 text-muted text-xs">
        This test's transcripts
      </summary>
      <ul className="max-h-56 overflow-y-auto px-3.5 pb-2">
        {isOpen &&
          tried.map(({ behaviourCase, status }) => (
            <li key={behaviourCase.id}>
              <TranscriptLink
                run={report.id}
                caseId={behaviourCase.id}
                className="wrap-anywhere flex w-fit gap-2 py-0.5 hover:underline"
              >
                <StatusMark status={status} /> {titleOf(behaviourCase)}
              </TranscriptLink>
            </li>
          ))}
      </ul>
    </details>
  );
}
