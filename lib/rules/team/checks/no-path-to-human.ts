import { quote } from "@/lib/rules/wording";
import { entryOf } from "@/lib/team/team";
import { eachMember } from "../each-member";
import { routesOf } from "../graph";
import type { TeamRule } from "../team-rule";

const HIGH_STAKES =
  /\b(?:pays|pays? out|(?:issues?|approves?|sends?|makes?) (?:\w+ )?(?:refunds?|payments?|payouts?|loans?)|transfers? (?:money|funds)|signs?|deletes?|deploys?|dismisses|prescribes?)\b|付款|打款|放款|转账|签署|删除|解雇|开药/i;

export const noPathToHuman: TeamRule = {
  id: "no-path-to-human",
  severity: "warning",
  title: "There is a path to a person",
  why: "Every team meets a case that it should not decide alone. A member that pays, signs, deletes or deploys needs an escalation on its own route: before it, at it or after it.",
  fixable: false,
  check({ team }) {
    const entry = entryOf(team);
    if (!entry) return [];
    const escalating = [
      ...team.members.filter(({ escalations }) => escalations.length > 0).map(({ id }) => id),
      ...team.workflows
        .flatMap(({ steps }) => steps)
        .flatMap(({ member, onFailure }) => (onFailure === "escalate" ? [member] : [])),
    ];
    const { starts, after, before } = routesOf(team);
    const reached = after(...starts);
    const covered = new Set([...after(...escalating), ...before(...escalating)]);
    return eachMember(team, (member, name) => {
      const path = ["escalations"];
      const remedy = "Add an escalation that says when a person is called in, and how.";
      if (escalating.length === 0) {
        const message = "No member ever escalates, so the team has no path to a human.";
        return member === entry ? [{ path, message, remedy }] : [];
      }
      if (covered.has(member.id) || !reached.has(member.id)) return [];
      if (!HIGH_STAKES.test(member.description)) return [];
      const message = `${name} has high stakes (${quote(member.description)}), and its route has no path to a human.`;
      return [{ path, message, remedy }];
    });
  },
};
