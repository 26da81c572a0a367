import { analyseHandoffs } from "@/lib/team/conditions/analyse";
import type { Expression } from "@/lib/team/conditions/condition";
import { type Field, type Fields, fieldsAt, fieldsOfSchema } from "@/lib/team/conditions/fields";
import { leavesOf, pathsOf } from "@/lib/team/conditions/inspect";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { neverHolds } from "@/lib/team/conditions/solve";
import { applyEdits } from "@/lib/text/span";
import { suggest } from "../../suggest";
import { code, listOf } from "../../wording";
import { conditionsOf, type WrittenCondition } from "../conditions-of";
import { grouped } from "../describe-region";
import { eachMember } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

const NOUNS = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

export const conditionImpossible: TeamRule = {
  id: "condition-impossible",
  severity: "error",
  title: "Every condition can hold",
  why: "A condition that contradicts itself or a schema switches its handoff, escalation or trigger off without a word.",
  fixable: true,
  check: ({ team }) =>
    eachMember(team, (member) =>
      conditionsOf(member).flatMap((written) => {
        const condition = parseCondition(written.text);
        if (condition.kind !== "expression" || written.of === "alert") return [];
        const isTrigger = written.of === "trigger";
        if (!isTrigger && analyseHandoffs(team, member).possible.has(condition)) return [];
        const { expression } = condition;
        // A trigger is tested before any member has worked.
        const fields = isTrigger
          ? fieldsOfSchema(member.inputSchema)
          : fieldsAt(team, member, pathsOf(expression));
        return neverHolds(expression, fields) ? problemOf(written, expression, fields) : [];
      }),
    ),
};

function problemOf(written: WrittenCondition, expression: Expression, fields: Fields): TeamProblem {
  const { text, path } = written;
  const never = `${code(text)} can never hold`;
  if (neverHolds(expression, new Map())) {
    const hasTests = leavesOf(expression).length > 1;
    return {
      path,
      message: hasTests ? `${never}: its tests contradict each other.` : `${never}.`,
      remedy: hasTests
        ? "Check the signs, and whether an AND should be OR."
        : "Change or remove it.",
    };
  }
  const remedy = "Correct the condition or the schema.";
  const leaf = leavesOf(expression).find((test) => neverHolds(test, fields));
  const field = leaf && "path" in leaf && fields.get(leaf.path);
  if (!field) return { path, message: `${never} for the values that the schemas allow.`, remedy };

  const message = `${never}: by its schema, ${code(leaf.path)} is ${describeField(field)}.`;
  const problem = { path, within: leaf.span, message, remedy };
  if (leaf.type !== "compare" || leaf.right.type !== "literal") return problem;
  const texts = field.values?.filter((value) => typeof value === "string") ?? [];
  const meant = suggest(String(leaf.right.value), texts);
  // Forms such as `is` have no span of the value's own.
  if (meant === null || leaf.right.span === leaf.span) return problem;
  const changed = applyEdits(text, [{ ...leaf.right.span, text: JSON.stringify(meant) }]);
  return { ...problem, fix: setValue(`Change to ${changed}`, path, changed) };
}

function describeField({ type, values, minimum, maximum }: Field): string {
  if (values)
    return listOf(
      values.map((value) => JSON.stringify(value)),
      "or",
    );
  const limits = [
    minimum && `${minimum.inclusive ? "at least" : "above"} ${grouped(minimum.value)}`,
    maximum && `${maximum.inclusive ? "at most" : "below"} ${grouped(maximum.value)}`,
  ].filter((limit) => limit !== null);
  return [type && NOUNS[type], listOf(limits)].filter(Boolean).join(", ");
}
