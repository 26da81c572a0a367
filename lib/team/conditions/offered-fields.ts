import type { Member } from "../member";
import type { Team } from "../team";
import { ANY_FIELD, type Field, type Fields, fieldsAt } from "./fields";
import { type Leaf, leavesOf } from "./inspect";
import { parseCondition } from "./parse-condition";

export function testsIn(text: string): Leaf[] {
  const condition = parseCondition(text);
  return condition.kind === "expression" ? leavesOf(condition.expression) : [];
}

/** What a member's condition can ask about: the declared fields, then any that the team tests. */
export function offeredFields(team: Team, member: Member): Fields {
  const fields = new Map([...fieldsAt(team, member)].filter(([, { type }]) => type !== "object"));
  const conditions = [...member.handoffs, ...member.escalations].map(({ condition }) => condition);
  const others = fields.size > 0 ? [] : team.members.flatMap(({ handoffs }) => handoffs);
  const tests = [...conditions, member.doneWhen, ...others.map(({ condition }) => condition)];
  for (const test of tests.flatMap(testsIn)) {
    if (test.type !== "judgement" && !fields.has(test.path)) fields.set(test.path, guessed(test));
  }
  return fields;
}

function guessed(test: Leaf): Field {
  if (test.type !== "compare" || test.right.type !== "literal") return ANY_FIELD;
  const type = typeof test.right.value;
  return type === "number" || type === "boolean" ? { ...ANY_FIELD, type } : ANY_FIELD;
}
