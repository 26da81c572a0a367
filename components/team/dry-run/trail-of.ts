import type { RunEvent } from "@/lib/team/dry-run/run";
import type { Team } from "@/lib/team/team";
import { fieldName } from "@/lib/team/team-path";
import type { Marks } from "../graph/marks";

/** The nodes and edges that these events have touched, and those of the last one. */
export function trailOf(team: Team, events: readonly RunEvent[]): Marks["trail"] {
  const indexOf = (id: string) => team.members.findIndex((member) => member.id === id);
  const touched = events.map(({ member, rule }) => [
    fieldName(["members", indexOf(member)]),
    ...(rule ? [fieldName(["members", indexOf(rule.member), rule.list, rule.index])] : []),
  ]);
  return { passed: touched.flat(), current: touched.at(-1) ?? [] };
}
