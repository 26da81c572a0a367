import { firstFree } from "@/lib/text/slugify";
import { eachMember } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamRule } from "../team-rule";

export const memberIdUnique: TeamRule = {
  id: "member-id-unique",
  severity: "error",
  title: "No two members share an id",
  why: "Handoffs name a member by its id, and its files are named after it. Ids that differ only in capitals are one folder on Windows and macOS.",
  fixable: true,
  check({ team }) {
    const holderOf = (id: string) =>
      team.members.find((other) => other.id.toLowerCase() === id.toLowerCase());
    return eachMember(team, (member, name) => {
      if (member.id === "" || holderOf(member.id) === member) return [];
      const free = firstFree(member.id, (id) => holderOf(id) !== undefined);
      return [
        {
          path: ["id"],
          message: `An earlier member already has the id ${name}, so one would take the other's place.`,
          remedy: "Give this one an id of its own, or remove it.",
          fix: setValue(`Rename to ${free}`, ["id"], free),
        },
      ];
    });
  },
};
