import { termsOf } from "@/lib/routing/terms";
import type { Member } from "@/lib/team/member";
import { eachMember, nameOf } from "../each-member";
import type { TeamRule } from "../team-rule";

/** The share of their terms that two souls may have in common. */
const MOST_IN_COMMON = 0.6;
const HEADING = /^#.*$/gm;

export const soulsAlike: TeamRule = {
  id: "souls-alike",
  severity: "warning",
  title: "Souls differ from each other",
  why: "Members that think alike miss the same things, and one cannot check the other.",
  fixable: false,
  check({ team }) {
    const earlier: { member: Member; terms: Set<string> }[] = [];
    return eachMember(team, (member, name) => {
      const terms = new Set(termsOf(member.soul.replace(HEADING, "")));
      if (terms.size === 0) return [];
      const twin = earlier.find((other) => shareInCommon(terms, other.terms) > MOST_IN_COMMON);
      earlier.push({ member, terms });
      if (!twin) return [];
      return [
        {
          path: ["soul"],
          message: `The soul of ${name} says much the same as that of ${nameOf(twin.member)}.`,
          remedy: "Give it a temper and habits that come from its own job.",
        },
      ];
    });
  },
};

function shareInCommon(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let common = 0;
  for (const term of a) if (b.has(term)) common++;
  return common / (a.size + b.size - common);
}
