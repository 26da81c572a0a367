import { applyEdits } from "@/lib/text/span";
import type { Team } from "../team";
import { testsIn } from "./offered-fields";

export interface ThresholdMove {
  path: string;
  from: number;
  to: number;
}

/** One limit, such as that of an approval, stands in several rules, which must move together. */
export function moveThreshold(team: Team, move: ThresholdMove): Team {
  const moved = <Rule extends { condition: string }>(rule: Rule): Rule => ({
    ...rule,
    condition: withThreshold(rule.condition, move),
  });
  const members = team.members.map((member) => ({
    ...member,
    handoffs: member.handoffs.map(moved),
    escalations: member.escalations.map(moved),
    doneWhen: withThreshold(member.doneWhen, move),
  }));
  return { ...team, members };
}

/** How many rules still have the old limit, and the members whose instructions quote it. */
export function leftBehind(team: Team, move: ThresholdMove): { rules: number; prompts: string[] } {
  const conditions = team.members.flatMap(({ handoffs, escalations, doneWhen }) => [
    ...[...handoffs, ...escalations].map(({ condition }) => condition),
    doneWhen,
  ]);
  const quotes = (prompt: string): boolean =>
    (prompt.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).some(
      (number) => Number(number.replaceAll(",", "")) === move.from,
    );
  return {
    rules: conditions.filter((text) => withThreshold(text, move) !== text).length,
    // Every prompt has small numbers, if only in its lists.
    prompts: team.members
      .filter(({ prompt }) => move.from > 10 && quotes(prompt))
      .map(({ role, id }) => role || id),
  };
}

function withThreshold(text: string, { path, from, to }: ThresholdMove): string {
  const edits = testsIn(text).flatMap((test) =>
    test.type === "compare" &&
    test.path === path &&
    test.right.type === "literal" &&
    test.right.value === from
      ? { ...test.right.span, text: String(to) }
      : [],
  );
  return applyEdits(text, edits);
}
