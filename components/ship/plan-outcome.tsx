import type { ReactNode } from "react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { listOf } from "@/lib/rules/wording";
import type { Plan } from "@/lib/ship/plan";
import { countFiles, filesOf, runningFormats } from "@/lib/ship/plan-summary";
import { plural } from "@/lib/text/plural";
import { Callout } from "../ui/callout";
import { PlanNotes } from "./plan-notes";
import { ShortList } from "./short-list";

const NEXT_STEPS = {
  folder: "Commit the changes, so that everyone on the project has them.",
  home: "This holds for every project of the user who runs Muster.",
  gateway: "Send the agent, or the team's manager, a message through OpenClaw to try it.",
};

/** Claude Code runs a team only from its coordinator, and that loss says how. */
function teamStarts({ designs }: Plan): string[] {
  return designs
    .flatMap(({ hosts }) => hosts.filter(({ format }) => format === "claude"))
    .flatMap(({ losses }) => losses)
    .filter(({ field, fate }) => field === "coordinator" && fate === "approximated")
    .map(({ message }) => message);
}

export function PlanOutcome({ plan }: { plan: Plan }): ReactNode {
  const { target, designs, shared, skills, notes } = plan;
  const files = [...designs.flatMap(filesOf), ...shared];
  const touched = files.filter(({ change }) => change !== "unchanged");
  const fetched = skills.filter(({ state }) => state === "install").length;
  const isGone = designs.every(({ change }) => change === "uninstall");
  const isGateway = target.kind === "gateway";
  const hosts = runningFormats(plan).map((format) => FORMAT_LABELS[format]);
  const steps = [
    ...notes,
    ...(isGateway || isGone || hosts.length === 0
      ? []
      : [`Start a new session in ${listOf(hosts, "or")}, so that it reads the files.`]),
    ...(isGone ? [] : teamStarts(plan)),
    ...(isGateway && isGone ? [] : [NEXT_STEPS[target.kind]]),
  ];
  return (
    <>
      <Callout tone="good">
        <p role="status">
          <span className="font-medium">
            {countFiles(files, { isDone: true }) || "No file had to change"}
            {fetched > 0 && `, and ${plural(fetched, "skill")} installed`}.
          </span>{" "}
          Muster read the result back from the {isGateway ? "gateway" : "disk"}, and it matches the
          plan.
        </p>
        <ShortList label="Files" items={touched} first={5} className="mt-1 text-xs/5 empty:hidden">
          {({ path, change }) => (
            <li key={path}>
              <code className={change === "delete" ? "line-through" : undefined}>{path}</code>
              {change === "left" && " was edited there, so it stays."}
            </li>
          )}
        </ShortList>
      </Callout>
      <PlanNotes title="What next" notes={steps} />
    </>
  );
}
