import { dequal } from "dequal";
import type { Json, JsonRecord } from "@/lib/formats/json";
import type { Expression, Literal, Operator } from "./condition";
import { valueAt } from "./data-paths";

/** `judgements` are the plain words that hold. Any others do not. */
export function holds(
  expression: Expression,
  data: JsonRecord,
  judgements: readonly string[] = [],
): boolean {
  switch (expression.type) {
    case "constant":
      return expression.value;
    case "compare": {
      const { path, operator, right } = expression;
      const value = valueAt(data, path) ?? null;
      if (right.type === "literal") return compare(value, operator, right.value);
      return compareFields(value, operator, valueAt(data, right.path) ?? null);
    }
    case "in": {
      const value = valueAt(data, expression.path) ?? null;
      return expression.values.some((listed) => listed === value);
    }
    case "contains":
      return contains(valueAt(data, expression.path) ?? null, expression.value);
    case "judgement": {
      const key = judgementKey(expression.text);
      return judgements.some((text) => judgementKey(text) === key);
    }
    case "not":
      return !holds(expression.operand, data, judgements);
    case "and":
      return expression.operands.every((operand) => holds(operand, data, judgements));
    case "or":
      return expression.operands.some((operand) => holds(operand, data, judgements));
  }
}

/** A missing field is null, and passes no test but `== null`. Nothing is converted: "5" is not 5. */
export function compare(value: Json, operator: Operator, other: Json): boolean {
  if (operator === "==") return dequal(value, other);
  if (operator === "!=") return value !== null && !dequal(value, other);
  if (typeof value === "number" && typeof other === "number") return order(value, operator, other);
  return typeof value === "string" && typeof other === "string" && order(value, operator, other);
}

export function compareFields(value: Json, operator: Operator, other: Json): boolean {
  return other !== null && compare(value, operator, other);
}

export function contains(whole: Json, part: Literal): boolean {
  if (Array.isArray(whole)) return whole.includes(part);
  return typeof whole === "string" && typeof part === "string" && whole.includes(part);
}

/** Capitals, spacing and a full stop do not make another judgement. */
export function judgementKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.。]$/, "");
}

function order<T extends number | string>(a: T, operator: "<" | "<=" | ">" | ">=", b: T): boolean {
  if (a === b) return operator === "<=" || operator === ">=";
  return operator === "<" || operator === "<=" ? a < b : a > b;
}
