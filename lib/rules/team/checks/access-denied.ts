import { code } from "@/lib/rules/wording";
import { isInContext, mayUse, type Use } from "@/lib/team/dry-run/access";
import type { Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import { declaredIn } from "../declared-fields";
import { nameOf } from "../each-member";
import { fieldsUsedBy } from "../field-uses";
import { suggestMember } from "../suggest-member";
import type { TeamRule } from "../team-rule";

interface PlacedUse extends Use {
  path: TeamPath;
}

export const accessDenied: TeamRule = {
  id: "access-denied",
  severity: "error",
  title: "A member uses only the shared data that it may",
  why: "A run stops where a member reads or writes the shared context or a data store without permission. Steps, conditions, handoffs' data and output schemas count as uses. An empty access list restricts nothing.",
  fixable: false,
  check({ team }) {
    const { sharedContext, resources } = team;
    const grantees = [
      ...(sharedContext?.access ?? []).map(({ member }) => member),
      ...resources.dataStores.flatMap(({ access }) => access),
    ];
    if (grantees.length === 0) return [];
    // A grant with a slip in its name has a finding of its own.
    const misspelt = grantees
      .filter((name) => !findMember(team, name))
      .map((name) => suggestMember(team, name));

    return team.members.flatMap((member, at) => {
      if (misspelt.includes(member.id)) return [];
      const denied = usesOf(team, member, at).filter((use) => mayUse(team, member, use) === false);
      return denied
        .filter((use) => denied.find((other) => describe(other) === describe(use)) === use)
        .map((use) => ({
          path: use.path,
          message: `${nameOf(member)} ${describe(use)}, and has no permission to.`,
          remedy: "Add it or its role type to the access list, or leave that to another member.",
        }));
    });
  },
};

function usesOf(team: Team, member: Member, at: number): PlacedUse[] {
  const inSteps = team.workflows.flatMap(({ steps }, workflow) =>
    steps.flatMap((step, index): PlacedUse[] => {
      if (step.member !== member.id) return [];
      const path = ["workflows", workflow, "steps", index];
      return [
        { permission: "read", place: step.inputFrom, path: [...path, "inputFrom"] },
        { permission: "write", place: step.outputTo, path: [...path, "outputTo"] },
      ];
    }),
  );
  const reads = fieldsUsedBy(member).map(
    ({ field, path }): PlacedUse => ({
      permission: "read",
      place: field,
      path: ["members", at, ...path],
    }),
  );
  const writes = [...declaredIn(member.outputSchema).keys()].map(
    (place): PlacedUse => ({ permission: "write", place, path: ["members", at, "outputSchema"] }),
  );
  return [...inSteps, ...[...reads, ...writes].filter(({ place }) => isInContext(place))];
}

function describe({ permission, place }: Use): string {
  if (!isInContext(place)) return `uses the data store ${code(place)}`;
  return `${permission === "read" ? "reads" : "writes to"} the shared context`;
}
