import { analyseHandoffs } from "@/lib/team/conditions/analyse";
import type { Gap } from "@/lib/team/conditions/find-gaps";
import { type BoundMove, moveBound } from "@/lib/team/conditions/move-bound";
import { soleRange } from "@/lib/team/conditions/region";
import type { Member } from "@/lib/team/member";
import { code } from "../../wording";
import { describeExample, describeRegion, isPoint } from "../describe-region";
import { eachMember } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

const OTHERWISE = "add a handoff whose condition is `otherwise`";

export const handoffGap: TeamRule = {
  id: "handoff-gap",
  severity: "error",
  title: "Every input goes somewhere",
  why: "Work that no handoff, escalation or end takes is dropped, and nobody is told. A gap of other text, or one that plain words may cover, is a warning.",
  fixable: true,
  check: ({ team }) =>
    eachMember(team, (member, name) => {
      const { gaps, isComplete } = analyseHandoffs(team, member);
      if (isComplete) return gaps.map((gap) => problemOf(gap, member, name));
      return [
        {
          severity: "info",
          path: ["handoffs"],
          message: `The handoffs of ${name} test too many combinations to be sure that none is left out.`,
          remedy: `Share them between members, or ${OTHERWISE}.`,
        },
      ];
    }),
};

function problemOf(gap: Gap, member: Member, name: string): TeamProblem {
  const inputs = describeRegion(gap);
  const example = describeExample(gap);
  if (gap.kind === "judgement") {
    const which = gap.slices.length > 0 ? inputs : "the work";
    return {
      severity: "warning",
      path: ["handoffs"],
      message: `No handoff takes ${which} from ${name} when its conditions in plain words do not hold.${example}`,
      remedy: `Say when the work is done, or ${OTHERWISE}.`,
    };
  }
  const message = `No handoff takes ${inputs}, so that work stops at ${name}.${example}`;
  if (gap.kind === "other-text") {
    const remedy = `List the field's values as an \`enum\` in the schema, or ${OTHERWISE}.`;
    return { severity: "warning", path: ["handoffs"], message, remedy };
  }
  const range = soleRange(gap);
  const remedy =
    range && isBetweenIntegers(range)
      ? `Move a threshold, or make ${code(range.path)} an \`integer\` in the schema.`
      : `Widen a condition, say when the work is done, or ${OTHERWISE}.`;
  return { path: ["handoffs"], message, remedy, ...closing(gap, member) };
}

type Range = NonNullable<ReturnType<typeof soleRange>>;

/** `<= 49` and `>= 50` were written with whole numbers in mind. */
function isBetweenIntegers({ low, high }: Range): boolean {
  if (!low || !high || low.inclusive || high.inclusive) return false;
  return Number.isInteger(low.value) && high.value === low.value + 1;
}

/** Stands a gap at the handoff that borders it, which can take it in if it is a mere slip. */
function closing(gap: Gap, { handoffs }: Member): Partial<TeamProblem> {
  const range = soleRange(gap);
  if (!range) return {};
  const { path: field, low, high } = range;
  const moves: BoundMove[] = [];
  if (high) moves.push({ path: field, side: "low", from: high.value, to: low ?? high });
  if (low) moves.push({ path: field, side: "high", from: low.value, to: high ?? low });
  if (isBetweenIntegers(range)) moves.reverse();

  for (const move of moves) {
    for (const [at, { condition }] of handoffs.entries()) {
      const moved = moveBound(condition, move);
      if (moved === null) continue;
      const path = ["handoffs", at, "condition"];
      const isSlip = isPoint(range) || isBetweenIntegers(range);
      return { path, fix: isSlip ? setValue(`Change to ${moved}`, path, moved) : null };
    }
  }
  return {};
}
