import { meantOperator } from "@/lib/team/conditions/diagnose-clause";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { applyEdits } from "@/lib/text/span";
import { code } from "../../wording";
import { conditionsOf } from "../conditions-of";
import { eachMember } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamRule } from "../team-rule";

/** These have their two signs swapped, and can mean nothing else. */
const SWAPPED = ["=>", "=<"];

export const conditionMalformed: TeamRule = {
  id: "condition-malformed",
  severity: "error",
  title: "Every condition can be read",
  why: "A broken expression never holds, and is not taken for plain words.",
  fixable: true,
  check: ({ team }) =>
    eachMember(team, (member) =>
      conditionsOf(member).flatMap(({ text, path }) => {
        const condition = parseCondition(text);
        if (condition.kind !== "malformed") return [];
        const { span, message, remedy } = condition;
        const wrong = text.slice(span.start, span.end);
        const meant = meantOperator(wrong);
        const changed = meant && applyEdits(text, [{ ...span, text: meant }]);
        return {
          path,
          within: span,
          message: `The condition ${code(text)} cannot be read. ${message}`,
          remedy,
          fix: changed
            ? setValue(`Change to ${meant}`, path, changed, SWAPPED.includes(wrong))
            : null,
        };
      }),
    ),
};
