import { leavesOf } from "@/lib/team/conditions/inspect";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { quote } from "../../wording";
import { conditionsOf } from "../conditions-of";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const conditionProse: TeamRule = {
  id: "condition-prose",
  severity: "info",
  title: "Conditions in plain words are marked",
  why: "A model or a person has to decide them, so they cannot be checked for gaps, and in a dry run the scenario says whether they hold.",
  fixable: false,
  check: ({ team }) =>
    eachMember(team, (member) =>
      conditionsOf(member).flatMap(({ of, text, path }) => {
        const condition = parseCondition(text);
        if (condition.kind !== "expression" || of === "alert") return [];
        const words = leavesOf(condition.expression).find((leaf) => leaf.type === "judgement");
        if (!words) return [];
        return {
          path,
          within: words.span,
          message: `The condition ${quote(words.text)} is in plain words, so it needs judgement.`,
          remedy: /[<>=≤≥]/.test(words.text)
            ? "To have it checked, compare one field with a value that has no unit: `wait_minutes > 5`."
            : "Leave it to judgement, or have a member output a field and test that.",
        };
      }),
    ),
};
