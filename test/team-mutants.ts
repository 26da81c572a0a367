import type { RuleRef } from "@/lib/team/dry-run/run";
import type { Team } from "@/lib/team/team";
import { ESCALATION_TARGETS } from "@/lib/team/vocabulary";

export interface Mutant {
  team: Team;
  rule: RuleRef;
  before: { condition: string; target: string };
  after: { condition: string; target: string };
}

const COMPARISONS = ["<", "<=", "==", "!=", ">=", ">"];
const TOKEN = /"[^"]*"|[<>]=?|[=!]=|\b(?:AND|OR)\b|(?<![\w.])\d+(?:\.\d+)?/g;

function replacementsFor(token: string, rest: string): string[] {
  if (token === "AND" || token === "OR") return [token === "AND" ? "OR" : "AND"];
  if (/^\d/.test(token)) return [String(Number(token) - 1), String(Number(token) + 1)];
  if (!COMPARISONS.includes(token)) return [];
  // Only numbers and other fields have an order.
  const operators = /^\s*(?:"|true|false|null)/.test(rest) ? ["==", "!="] : COMPARISONS;
  return operators.filter((operator) => operator !== token);
}

function conditionMutants(condition: string): string[] {
  return [...condition.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const rest = condition.slice(index + token.length);
    return replacementsFor(token, rest).map((other) => condition.slice(0, index) + other + rest);
  });
}

/** The team with one threshold, operator or target of one handoff or escalation changed, each way. */
export function mutantsOf(team: Team): Mutant[] {
  const targets = { handoffs: team.members.map(({ id }) => id), escalations: ESCALATION_TARGETS };
  return team.members.flatMap((member, at) =>
    (["handoffs", "escalations"] as const).flatMap((list) =>
      member[list].flatMap(({ condition, target }, index) => {
        const changes = [
          ...conditionMutants(condition).map((other) => ({ condition: other, target })),
          ...targets[list].filter((id) => id !== target).map((id) => ({ condition, target: id })),
        ];
        return changes.map((after) => {
          const rules = member[list].map((rule, i) => (i === index ? { ...rule, ...after } : rule));
          return {
            team: { ...team, members: team.members.with(at, { ...member, [list]: rules }) },
            rule: { member: member.id, list, index },
            before: { condition, target },
            after,
          };
        });
      }),
    ),
  );
}
