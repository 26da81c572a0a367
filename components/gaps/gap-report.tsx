import type { ReactNode } from "react";
import type { Gap, GapReport as Report } from "@/lib/catalog/gaps/gap";
import type { Severity } from "@/lib/rules/finding";
import { listOf } from "@/lib/rules/wording";
import { FindingNote } from "../findings/finding-note";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/panel";
import { CapabilityLine } from "./capability-line";
import { GapRemedy, type Mending } from "./gap-remedy";
import { ToolingPlan } from "./tooling-plan";

interface Props extends Mending {
  report: Report;
  /** The job, for the page that makes a missing tool. */
  purpose: string;
}

/** What blocks, what exists and what is suggested, and then the tools to make. */
export function GapReport({ report, purpose, ...mending }: Props): ReactNode {
  const { blocks, exists, suggested } = report;
  if (blocks.length + exists.length + suggested.length === 0) return null;
  const line = (gap: Gap, severity: Severity) => (
    <li key={gap.message}>
      <FindingNote finding={{ ...gap, severity }}>
        <GapRemedy gap={gap} {...mending} />
      </FindingNote>
    </li>
  );
  const verdict = blocks.length > 0 ? <Badge tint="bad">Blocked</Badge> : "Nothing blocks it";
  return (
    <>
      <Panel title="Gap report" aside={verdict}>
        <div className="divide-y">
          <Group title="Blocks">{blocks.map((gap) => line(gap, "error"))}</Group>
          <Group title="Exists">
            {exists.map(({ capability, isBound, labels }) => (
              <li key={capability.id}>
                <CapabilityLine capability={capability}>
                  {isBound ? "Bound" : "Granted, not bound"}
                  {labels.length > 0 && `. Computes ${listOf(labels)}`}
                </CapabilityLine>
              </li>
            ))}
          </Group>
          <Group title="Suggested">
            {suggested.map((gap) => line(gap, gap.cause === "outside-source" ? "warning" : "info"))}
          </Group>
        </div>
      </Panel>
      <ToolingPlan report={report} purpose={purpose} mayMake={mending.onChange !== null} />
    </>
  );
}

function Group({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5 px-3.5 py-2.5">
      <h3 className="font-medium text-muted text-xs">{title}</h3>
      <ul aria-label={title} className="flex flex-col gap-2">
        {children}
      </ul>
    </div>
  );
}
