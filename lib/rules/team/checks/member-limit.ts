import { LIMITS } from "@/lib/limits";
import { count } from "@/lib/rules/wording";
import type { TeamRule } from "../team-rule";

export const memberLimit: TeamRule = {
  id: "member-limit",
  severity: "error",
  title: `A team has at most ${LIMITS.members} members`,
  why: "Most jobs need three to seven. Past the limit, the other rules do not run.",
  fixable: false,
  check({ team: { members } }) {
    if (members.length <= LIMITS.members) return [];
    return [
      {
        path: ["members", LIMITS.members],
        message: `The team has ${count(members.length)} members, and the limit is ${LIMITS.members}.`,
        remedy: "Split it into several teams.",
      },
    ];
  },
};
