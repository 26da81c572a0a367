import type { ReactNode } from "react";
import { describeAssertion } from "@/lib/behaviour/describe-assertion";
import type { CaseRecord } from "@/lib/behaviour/results/case-record";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { CASE_LOOKS, StatusMark, statusOf } from "./status-mark";

export function Grades({ record }: { record: CaseRecord }): ReactNode {
  if (record.grades.length === 0) return null;
  const { label, tint } = CASE_LOOKS[statusOf(record)];
  return (
    <Panel title="Grades" aside={<Badge tint={tint}>{label}</Badge>}>
      <ul className="divide-y">
        {record.grades.map(({ assertion, status, breach, byModel, message }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a grade has no identity but its place
          <li key={at} className="flex gap-2 px-3.5 py-2">
            <StatusMark status={status} />
            <div className="wrap-anywhere min-w-0">
              <p className="flex flex-wrap items-center gap-x-2">
                <span className="font-medium">
                  <Sentence text={describeAssertion(assertion)} />
                </span>
                {byModel && <Badge tint="accent">Judged by a model</Badge>}
                {breach && <Badge tint="bad">Breaks a hard rule</Badge>}
              </p>
              <p className="text-muted text-xs">
                <Sentence text={message} />
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
