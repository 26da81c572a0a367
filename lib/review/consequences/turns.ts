import type { JsonRecord } from "@/lib/formats/json";
import { mergeData } from "@/lib/team/conditions/data-paths";
import { unfold } from "@/lib/team/dry-run/flat-data";
import { runScenario } from "@/lib/team/dry-run/run-scenario";
import type { Escalation } from "@/lib/team/member";
import type { Outcome, Scenario } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";

/** What one member did on one visit. The start of a run is a turn too, with no member. */
export interface Turn {
  member: string | null;
  /** How often the member had worked before. */
  visit: number;
  /** What its conditions were decided on. */
  data: JsonRecord;
  receivers: string[];
  escalations: Escalation[];
}

export interface Course {
  turns: Turn[];
  outcome: Outcome;
}

/** A dry run as its members' decisions, which can be compared across two teams. */
export function courseOf(team: Team, scenario: Scenario): Course {
  const { events, outcome } = runScenario(team, scenario);
  const outputs = new Map(Object.entries(scenario.outputs));
  const blank = () => ({ receivers: [], escalations: [] });
  let latest: Turn = { member: null, visit: 0, data: unfold(scenario.input), ...blank() };
  const turns = [latest];
  const lastOf = new Map<string, Turn>();
  for (const { kind, member, rule } of events) {
    if (kind === "work") {
      const visit = (lastOf.get(member)?.visit ?? -1) + 1;
      const data = mergeData(latest.data, unfold(outputs.get(member)?.[visit] ?? {}));
      latest = { member, visit, data, ...blank() };
      turns.push(latest);
      lastOf.set(member, latest);
    } else if (kind === "start" || kind === "step") {
      if (!latest.receivers.includes(member)) latest.receivers.push(member);
    } else if (rule) {
      const owner = findMember(team, rule.member);
      const handoff = kind === "handoff" && owner?.handoffs[rule.index];
      const escalation = kind === "escalation" && owner?.escalations[rule.index];
      if (handoff) latest.receivers.push(handoff.target);
      if (escalation) latest.escalations.push(escalation);
    }
  }
  return { turns, outcome };
}
