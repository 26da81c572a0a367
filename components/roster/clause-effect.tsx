import type { ReactNode } from "react";
import type { PairedCase } from "@/lib/routing/gates/report";
import type { previewClause } from "@/lib/server/roster/preview-clause";
import { plural } from "@/lib/text/plural";
import type { OutputOf } from "../door";
import { MethodNote } from "../router/method-note";
import { Badge, type Tint } from "../ui/badge";
import { Panel, PanelNote } from "../ui/panel";
import { Table } from "../ui/table";

/** In the order in which they matter. */
const OUTCOMES: readonly [PairedCase["outcome"], string, Tint][] = [
  ["regression", "Regression", "bad"],
  ["fix", "Fix", "good"],
  ["missed", "Still wrong", "warn"],
  ["kept", "Still right", "neutral"],
];

export function ClauseEffect(preview: OutputOf<typeof previewClause>): ReactNode {
  const { method, cases, withoutCases, isDraftAhead } = preview;
  const having = (wanted: PairedCase["outcome"]) => cases.filter((one) => one.outcome === wanted);
  const fixes = plural(having("fix").length, "fix", "fixes");
  const regressions = plural(having("regression").length, "regression");
  const rows = OUTCOMES.flatMap(([outcome, label, tint]) =>
    having(outcome).map(({ prompt, owner, shouldTrigger, before, after }) => [
      <Badge key="outcome" tint={tint}>
        {label}
      </Badge>,
      prompt,
      shouldTrigger ? owner : `Not ${owner}`,
      before ?? "Nobody",
      after ?? "Nobody",
    ]),
  );
  return (
    <Panel
      title="What it would do"
      aside={<span role="status">{cases.length > 0 && `${fixes}, ${regressions}`}</span>}
    >
      {cases.length === 0 ? (
        <PanelNote>
          Neither agent has a trigger case or an example, so there is nothing to try the clause on.
          Confirm some cases on their pages first.
        </PanelNote>
      ) : (
        <Table
          label="Both agents' cases"
          headings={["Outcome", "Prompt", "Meant for", "Goes to now", "With the clause"]}
          rows={rows}
        />
      )}
      <div className="flex flex-col gap-1 border-t px-3.5 py-2 text-muted text-xs">
        {cases.length > 0 && withoutCases.length > 0 && (
          <p>
            No prompt is confirmed for {withoutCases.join(" or ")}, so any examples and triggers in
            the description stand in.
          </p>
        )}
        {isDraftAhead && <p>The draft's other changes to the description are not tried here.</p>}
        <MethodNote method={method} />
      </div>
    </Panel>
  );
}
