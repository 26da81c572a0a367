import type { Expression, Literal, Operator } from "./condition";
import { parseCondition } from "./parse-condition";

export const OPERATOR_WORDS: Record<Operator, string> = {
  "==": "is",
  "!=": "is not",
  "<": "is under",
  "<=": "is at most",
  ">": "is over",
  ">=": "is at least",
};

/** The field in which a proposed team waits for a person's answer, with who that is. */
const APPROVAL = /^approval\.(?:(.+)_)?granted$/;

/** A condition for someone who does not know its syntax. A malformed one stays as it is written. */
export function conditionInWords(text: string): string {
  const condition = parseCondition(text);
  if (condition.kind === "expression") return expressionInWords(condition.expression);
  return condition.kind === "otherwise" ? "otherwise" : text;
}

/** `ticket.idle_hours` is "ticket idle hours". */
export function fieldInWords(path: string): string {
  return path
    .replace(/^flags\./, "")
    .replace(/(?<=[a-z]{2})[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[._]+/g, " ")
    .trim();
}

export function valueInWords(value: Literal): string {
  if (value === null) return "not known";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(value).replace(/(?<=^-?\d+)(?=(?:\d{3})+\b)/g, ",");
  return value.replaceAll("_", " ");
}

/** That a field has a value: "ticket amount is 200", or "approval is refused". */
export function factInWords(path: string, value: Literal): string {
  const approval = APPROVAL.exec(path);
  if (approval && (value === null || typeof value === "boolean")) {
    const subject = fieldInWords(`${approval[1] ?? ""} approval`);
    return `${subject} is ${value === null ? "awaited" : value ? "given" : "refused"}`;
  }
  return typeof value === "boolean"
    ? `“${fieldInWords(path)}” ${value ? "applies" : "does not apply"}`
    : `${fieldInWords(path)} is ${quoted(value)}`;
}

function quoted(value: Literal): string {
  return typeof value === "string" ? `“${valueInWords(value)}”` : valueInWords(value);
}

function expressionInWords(expression: Expression): string {
  switch (expression.type) {
    case "constant":
      return expression.value ? "always" : "never";
    case "judgement":
      return expression.text;
    case "compare": {
      const { path, operator, right } = expression;
      if (right.type === "literal" && right.value === null && operator === "!=") {
        return `${fieldInWords(path)} is known`;
      }
      if (right.type === "literal" && operator === "==") return factInWords(path, right.value);
      const other = right.type === "field" ? fieldInWords(right.path) : quoted(right.value);
      return `${fieldInWords(path)} ${OPERATOR_WORDS[operator]} ${other}`;
    }
    case "in":
      return `${fieldInWords(expression.path)} is ${expression.values.map(quoted).join(" or ")}`;
    case "contains":
      return `${fieldInWords(expression.path)} includes ${quoted(expression.value)}`;
    case "not":
      return denialInWords(expression.operand);
    case "and":
    case "or":
      return expression.operands.map(partInWords).join(` ${expression.type} `);
  }
}

function denialInWords(denied: Expression): string {
  if (denied.type === "compare" && denied.operator === "==" && "value" in denied.right) {
    if (denied.right.value === true) return `“${fieldInWords(denied.path)}” is not confirmed`;
  }
  if (denied.type === "contains") {
    return `${fieldInWords(denied.path)} does not include ${quoted(denied.value)}`;
  }
  return `it is not so that ${partInWords(denied)}`;
}

/** Brackets keep an "or" among the "and"s from being misread. */
function partInWords(part: Expression): string {
  const words = expressionInWords(part);
  const isJoined =
    "operands" in part || (part.type === "judgement" && /\b(?:and|or)\b/.test(part.text));
  return isJoined ? `(${words})` : words;
}
