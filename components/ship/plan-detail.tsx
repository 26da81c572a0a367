import type { ReactNode } from "react";
import { groupSkills } from "@/lib/ship/group-skills";
import type { Plan, ShipRequest, SkillStep } from "@/lib/ship/plan";
import { Badge, type Tint } from "../ui/badge";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { FileChanges } from "./file-changes";
import { PlanNotes } from "./plan-notes";
import { PlannedDesigns } from "./planned-designs";
import { ShortList } from "./short-list";

const SKILL_STATES: Record<SkillStep["state"], readonly [Tint, string]> = {
  present: ["neutral", "Already there"],
  install: ["good", "Install"],
  missing: ["warn", "No source"],
  conflict: ["bad", "Conflict"],
};

export function PlanDetail({ plan, request }: { plan: Plan; request: ShipRequest }): ReactNode {
  const shared = plan.shared.filter(({ change }) => change !== "unchanged");
  return (
    <>
      <PlannedDesigns plan={plan} request={request} />
      {shared.length > 0 && (
        <Panel title="Shared files" aside="Only Muster's own entries change">
          <div className="px-3.5 py-2">
            <FileChanges label="Shared files" files={shared} />
          </div>
        </Panel>
      )}
      {plan.skills.length > 0 && (
        <Panel title="Skills">
          <ShortList label="Skills" items={groupSkills(plan.skills)} first={8} className="divide-y">
            {({ name, source, state, message }) => (
              <li key={name} className="flex gap-2 px-3.5 py-2 text-xs/5">
                <span className="flex w-24 shrink-0 items-start">
                  <Badge tint={SKILL_STATES[state][0]}>{SKILL_STATES[state][1]}</Badge>
                </span>
                <span className="wrap-anywhere min-w-0">
                  <span className="font-medium">{name}</span>{" "}
                  <span className="text-muted">{source}</span>
                  <span className="block">{message && <Sentence text={message} />}</span>
                </span>
              </li>
            )}
          </ShortList>
        </Panel>
      )}
      <PlanNotes title="Good to know" notes={plan.notes} />
    </>
  );
}
