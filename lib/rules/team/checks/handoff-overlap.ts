import { analyseHandoffs, isParallel } from "@/lib/team/conditions/analyse";
import type { Overlap } from "@/lib/team/conditions/find-overlaps";
import { moveBound } from "@/lib/team/conditions/move-bound";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { soleRange } from "@/lib/team/conditions/region";
import type { Member } from "@/lib/team/member";
import { code } from "../../wording";
import { describeExample, describeRegion } from "../describe-region";
import { eachMember } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

export const handoffOverlap: TeamRule = {
  id: "handoff-overlap",
  severity: "warning",
  title: "No input is taken by two handoffs",
  why: "In hub-and-spoke and pipeline teams the first handoff that holds is taken, so their order decides what the conditions do not.",
  fixable: true,
  check: ({ team }) =>
    eachMember(team, (member) => {
      const { overlaps } = analyseHandoffs(team, member);
      return [
        ...overlaps.map((overlap) => problemOf(overlap, member)),
        ...(isParallel(team) ? [] : secondFallbacks(member)),
      ];
    }),
};

function problemOf(overlap: Overlap, { handoffs }: Member): TeamProblem {
  const { first, second, isShadowed } = overlap;
  const [winner, loser] = [first, second].map((at) => code(handoffs[at]?.target ?? ""));
  const result = isShadowed
    ? `It goes to ${winner}, which comes first, and the handoff to ${loser} is never taken.`
    : `It goes to ${winner}, which comes first, and not to ${loser}.`;
  const path = ["handoffs", second, "condition"];
  const changed = isShadowed ? null : disjoined(handoffs[second]?.condition ?? "", overlap);
  return {
    path,
    message: `Two handoffs take ${describeRegion(overlap)}. ${result}${describeExample(overlap)}`,
    remedy: isShadowed
      ? "Move the narrower handoff up, or narrow the wider one."
      : "Narrow one of the conditions, so that the order does not matter.",
    fix: changed === null ? null : setValue(`Change to ${changed}`, path, changed),
  };
}

/** The later condition without the inputs that it never gets, where that is one small change. */
function disjoined(condition: string, overlap: Overlap): string | null {
  if (/^\s*(?:(?:always|true)\s*)?$/i.test(condition)) return "otherwise";
  const range = soleRange(overlap);
  if (!range?.low || !range.high) return null;
  const { path, low, high } = range;
  const above = { value: high.value, inclusive: !high.inclusive };
  const below = { value: low.value, inclusive: !low.inclusive };
  const raised = moveBound(condition, { path, side: "low", from: low.value, to: above });
  return raised ?? moveBound(condition, { path, side: "high", from: high.value, to: below });
}

function secondFallbacks({ handoffs }: Member): TeamProblem[] {
  const [first, ...more] = [...handoffs.entries()].filter(
    ([, { condition }]) => parseCondition(condition).kind === "otherwise",
  );
  return more.map(([at, { target }]) => ({
    path: ["handoffs", at, "condition"],
    message: `Two handoffs take what is left. It goes to ${code(first?.[1].target ?? "")}, which comes first, and the handoff to ${code(target)} is never taken.`,
    remedy: "Give one of them a condition of its own.",
  }));
}
