import { suggest } from "@/lib/rules/suggest";
import { code } from "@/lib/rules/wording";
import { isInContext } from "@/lib/team/dry-run/access";
import { declaredIn, isExplicit, provides } from "../declared-fields";
import { eachMember } from "../each-member";
import { type FieldUse, fieldsUsedBy } from "../field-uses";
import { type Supply, suppliesAfter } from "../supply";
import { setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

export const fieldUnproduced: TeamRule = {
  id: "field-unproduced",
  severity: "warning",
  title: "Somebody produces every field that is tested or sent",
  why: "A comparison with a missing field is false, so one slip in a name switches a handoff off. A field counts if this member or one before it declares it. A member whose own schemas list no fields is not judged.",
  fixable: true,
  check({ team }) {
    return eachMember(team, (member, name) => {
      if (!isExplicit(member.inputSchema) && !isExplicit(member.outputSchema)) return [];
      const own = [member.inputSchema, member.outputSchema].map(declaredIn);
      const foreign = fieldsUsedBy(member).filter(
        ({ field }) => !isInContext(field) && !own.some((fields) => provides(fields, field)),
      );
      if (foreign.length === 0) return [];
      const supplies = suppliesAfter(team, member.id);
      const uses = foreign.filter(
        ({ field }) => !supplies.some(({ fields }) => provides(fields, field)),
      );
      return uses
        .filter((use) => uses.find(({ field }) => field === use.field) === use)
        .map((use) => describe(use, name, nearest(use.field, supplies)));
    });
  },
};

function nearest(field: string, supplies: readonly Supply[]): string | null {
  const known = supplies.flatMap(({ fields }) => [...fields.keys()]);
  const lastOf = (path: string) => path.split(".").at(-1);
  return suggest(field, known) ?? known.find((path) => lastOf(path) === lastOf(field)) ?? null;
}

function describe(use: FieldUse, name: string, meant: string | null): TeamProblem {
  const { field, path, text, isSent } = use;
  const word = new RegExp(
    `(?<![\\w."'])${field.replace(/[^\p{L}\p{N}_-]/gu, "\\$&")}(?![\\w.])`,
    "g",
  );
  const start = Math.max(text.search(word), 0);
  return {
    path,
    within: { start, end: start + field.length },
    message: `${name} ${isSent ? "sends" : "tests"} ${code(field)}, which neither it nor any member before it produces.`,
    remedy: meant
      ? `Did you mean ${code(meant)}?`
      : "Add it to the output schema of the member that sets it, or to the team's input.",
    fix: meant
      ? setValue(
          `Change to ${meant}`,
          path,
          text.replace(word, () => meant),
        )
      : null,
  };
}
