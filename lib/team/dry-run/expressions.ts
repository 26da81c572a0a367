import type { Expression } from "../conditions/condition";
import { pathsOf } from "../conditions/inspect";
import { parseCondition } from "../conditions/parse-condition";
import type { Member } from "../member";

export const NEVER: Expression = { type: "constant", value: false };

/** A condition that is malformed, or is `otherwise`, never holds by itself. */
export function expressionOf(condition: string): Expression {
  const parsed = parseCondition(condition);
  return parsed.kind === "expression" ? parsed.expression : NEVER;
}

export function isOtherwise(condition: string): boolean {
  return parseCondition(condition).kind === "otherwise";
}

export function isCatchAll(condition: string): boolean {
  const expression = expressionOf(condition);
  return isOtherwise(condition) || (expression.type === "constant" && expression.value);
}

/** Unlike a handoff's condition, an empty `doneWhen` says nothing. */
export function doneWhenOf({ doneWhen }: Member): Expression {
  if (isOtherwise(doneWhen)) return { type: "constant", value: true };
  return doneWhen.trim() === "" ? NEVER : expressionOf(doneWhen);
}

const pathsRead = new WeakMap<Member, string[]>();

/** The fields that a member's handoffs, escalations and `doneWhen` look at. */
export function pathsReadBy(member: Member): string[] {
  const known = pathsRead.get(member);
  if (known) return known;
  const rules = [...member.handoffs, ...member.escalations];
  const expressions = [
    ...rules.map(({ condition }) => expressionOf(condition)),
    doneWhenOf(member),
  ];
  const paths = [...new Set(expressions.flatMap((expression) => pathsOf(expression)))];
  pathsRead.set(member, paths);
  return paths;
}
