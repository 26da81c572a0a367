import type { ReactNode } from "react";
import { describeAssertion, excerpt } from "@/lib/behaviour/describe-assertion";
import type { CaseImport } from "@/lib/behaviour/files/import-cases";
import { plural } from "@/lib/text/plural";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";
import { Table } from "../ui/table";

const CASES_SHOWN = 6;
const PROBLEMS_SHOWN = 20;

export function ImportPreview({
  behaviour,
  triggers,
  unchanged,
  problems,
  ignored,
}: CaseImport): ReactNode {
  const found = [
    ...behaviour.map(({ input, assertions }) => ({
      input,
      holds: assertions.map(describeAssertion).join("; "),
    })),
    ...triggers.map(({ prompt, shouldTrigger }) => ({
      input: prompt,
      holds: shouldTrigger ? "It should get this prompt" : "It should not get this prompt",
    })),
  ];
  const counts = [
    behaviour.length > 0 && plural(behaviour.length, "new behaviour case"),
    triggers.length > 0 && plural(triggers.length, "new trigger case"),
    found.length === 0 && "No new cases",
    unchanged > 0 && `${unchanged} already there`,
  ];
  const rows = found
    .slice(0, CASES_SHOWN)
    .map(({ input, holds }) => [excerpt(input), <Sentence key="holds" text={holds} />]);
  return (
    <>
      <output className="font-semibold">{counts.filter(Boolean).join(", ")}.</output>
      {problems.length > 0 && (
        <Callout tone="warn">
          {plural(problems.length, "row")} will be left out.
          <ul className="text-xs/5">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ line, message }) => (
              <li key={`${line} ${message}`}>
                Line {line}: <Sentence text={message} />
              </li>
            ))}
            {problems.length > PROBLEMS_SHOWN && (
              <li>And {problems.length - PROBLEMS_SHOWN} more.</li>
            )}
          </ul>
        </Callout>
      )}
      {ignored.length > 0 && <Callout>Columns not read: {ignored.join(", ")}.</Callout>}
      {rows.length > 0 && (
        <div className="rounded-md border">
          <Table label="New cases" headings={["Input", "What must hold"]} rows={rows} />
          {found.length > rows.length && (
            <p className="border-t px-3.5 py-1.5 text-muted text-xs">
              And {found.length - rows.length} more.
            </p>
          )}
        </div>
      )}
    </>
  );
}
