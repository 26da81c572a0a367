import type { ReactNode } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { excerpt, titleOf } from "@/lib/behaviour/describe-assertion";
import type { Recordings } from "@/lib/behaviour/recorded/read-recordings";
import type { Transcript } from "@/lib/behaviour/transcript";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { Table } from "../ui/table";

const PROBLEMS_SHOWN = 5;

interface Props extends Recordings {
  cases: readonly BehaviourCase[];
  /** The files that were left to find their own case. */
  unassigned: readonly string[];
  onAssign: (path: string) => void;
}

export function RecordPreview({ recorded, problems, cases, ...files }: Props): ReactNode {
  const titles = new Map(cases.map((one) => [one.id, titleOf(one)]));
  const isAlone = (path: string) => problems.filter((other) => other.path === path).length === 1;
  return (
    <>
      {problems.slice(0, PROBLEMS_SHOWN).map(({ path, line, message }) => (
        <Callout
          key={`${path} ${line} ${message}`}
          tone="warn"
          action={
            line === 1 &&
            isAlone(path) &&
            files.unassigned.includes(path) && (
              <Button size="small" onClick={() => files.onAssign(path)}>
                Use it for the chosen case
              </Button>
            )
          }
        >
          {path}
          {line > 1 && `, line ${line}`}: <Sentence text={message} />
        </Callout>
      ))}
      {problems.length > PROBLEMS_SHOWN && (
        <p className="text-muted">
          And {plural(problems.length - PROBLEMS_SHOWN, "more problem")}.
        </p>
      )}
      {recorded.length > 0 && (
        <Panel title="To be graded" aside={`${recorded.length} of ${plural(cases.length, "case")}`}>
          <Table
            label="Recorded output"
            headings={["Case", "Answer", "Tool calls"]}
            rows={recorded.map(({ caseId, transcript }) => [
              titles.get(caseId),
              excerpt(transcript.answer),
              callsIn(transcript),
            ])}
          />
        </Panel>
      )}
    </>
  );
}

function callsIn({ textOnly, turns }: Transcript): string {
  if (textOnly) return "Unknown, so tools and numbers are not graded";
  const tools = turns.flatMap((turn) => (turn.type === "tool" ? turn.tool : []));
  return [...new Set(tools)].join(", ") || "None";
}
