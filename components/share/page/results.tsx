import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { traitsOf } from "@/lib/design/kinds";
import { SEVERITIES } from "@/lib/rules/finding";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { FindingNote, findingKey } from "../../findings/finding-note";
import { Page } from "../../ui/page";
import { Panel, PanelNote } from "../../ui/panel";
import { TimeAgo } from "../../ui/time-ago";
import { GateReports } from "../../versions/gate-report";
import { Verdict } from "./verdict";

const MOST_SHOWN = 200;

export function Results({ page }: { page: SharedPage }): ReactNode {
  const { content, results } = page;
  const findings = traitsOf(content).check(content, {});
  const worstFirst = SEVERITIES.flatMap((level) =>
    findings.filter(({ severity }) => severity === level),
  );
  return (
    <Page>
      <Panel title="Findings" aside="Now, under the default rules">
        {findings.length === 0 && (
          <p className="flex items-center gap-2 px-3.5 py-4 text-good">
            <CircleCheck /> Every rule holds.
          </p>
        )}
        <ul className="divide-y">
          {worstFirst.slice(0, MOST_SHOWN).map((finding) => (
            <li key={findingKey(finding)} className="px-3.5 py-2.5">
              <FindingNote finding={finding}>
                <code className="text-muted">
                  {finding.file ? `${finding.file}:` : "line "}
                  {finding.start.line} · {finding.rule}
                </code>
              </FindingNote>
            </li>
          ))}
        </ul>
        {findings.length > MOST_SHOWN && (
          <PanelNote>And {findings.length - MOST_SHOWN} more.</PanelNote>
        )}
      </Panel>
      <Panel title="Evaluation" aside={results && <TimeAgo at={results.createdAt} />}>
        <GateReports gates={results?.gates ?? []} />
        <div className="p-3.5">
          <Verdict page={page} />
        </div>
      </Panel>
    </Page>
  );
}
