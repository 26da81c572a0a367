import type { Member } from "@/lib/team/member";
import { findMember } from "@/lib/team/team";
import { hasCoordinator } from "../demands";
import { eachMember, nameOf } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

export const coordinatorCount: TeamRule = {
  id: "coordinator-count",
  severity: "warning",
  title: "A team has exactly one coordinator",
  why: "The coordinator receives the work. Without one the first member does, by accident of order. It is an error under `openclaw`; a crew or a plugin needs none.",
  fixable: true,
  check({ team, profiles }) {
    const isDemanded = profiles.includes("openclaw");
    const severity = isDemanded ? "error" : "warning";
    const [first] = team.members;
    const claimant = team.members.find(({ roleType }) => roleType === "coordinator");
    if (first && team.coordinator === null) {
      return hasCoordinator(profiles) ? [{ ...noneNamed(claimant ?? first), severity }] : [];
    }
    const leader = findMember(team, team.coordinator) ?? claimant;
    return eachMember(team, ({ id, roleType }, name) => {
      if (!leader || roleType !== "coordinator" || id === leader.id) return [];
      return [
        {
          path: ["roleType"],
          severity,
          message: `${name} is a second coordinator, beside ${nameOf(leader)}.`,
          remedy: "Keep one coordinator, and give the other a worker's role.",
          fix: setValue("Make it a specialist", ["roleType"], "specialist"),
        },
      ];
    });
  },
};

function noneNamed(likeliest: Member): TeamProblem {
  return {
    path: ["coordinator"],
    message: "The team names no coordinator.",
    remedy: "Name the member that receives the work.",
    fix: setValue(`Make ${likeliest.id} the coordinator`, ["coordinator"], likeliest.id),
  };
}
