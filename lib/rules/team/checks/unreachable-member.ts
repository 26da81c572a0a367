import { code, listOf } from "@/lib/rules/wording";
import { eachMember } from "../each-member";
import { routesOf } from "../graph";
import type { TeamRule } from "../team-rule";

export const unreachableMember: TeamRule = {
  id: "unreachable-member",
  severity: "warning",
  title: "Work can reach every member",
  why: "A member that no handoff, trigger or workflow leads to never runs. Where a team has no handoffs at all, its coordinator dispatches to everyone. Members behind an unreachable one are named in its finding.",
  fixable: false,
  check({ team }) {
    const { links, starts, after, before } = routesOf(team);
    if (links.length === 0) return [];
    const accounted = after(...starts);
    return eachMember(team, ({ id }, name) => {
      if (id === "" || accounted.has(id)) return [];
      const onward = after(id);
      if ([...before(id)].some((earlier) => !onward.has(earlier))) return [];
      const behind = team.members
        .map((other) => other.id)
        .filter((other) => other !== id && onward.has(other) && !accounted.has(other));
      for (const other of onward) accounted.add(other);
      const rest = behind.length > 0 ? `, and so nothing reaches ${listOf(behind.map(code))}` : "";
      return [
        {
          path: ["id"],
          message: `Nothing reaches ${name}${rest}.`,
          remedy: "Hand work to it, give it a trigger or a step in a workflow, or remove it.",
        },
      ];
    });
  },
};
