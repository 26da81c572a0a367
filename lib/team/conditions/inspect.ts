import type { Expression } from "./condition";
import { parseCondition } from "./parse-condition";

/** A test that holds no other. */
export type Leaf = Extract<Expression, { span: unknown }>;

export function leavesOf(expression: Expression): Leaf[] {
  switch (expression.type) {
    case "constant":
      return [];
    case "not":
      return leavesOf(expression.operand);
    case "and":
    case "or":
      return expression.operands.flatMap(leavesOf);
    default:
      return [expression];
  }
}

/** The fields that it reads, each once, in the order written. */
export function pathsOf(expression: Expression): string[] {
  const paths = leavesOf(expression).flatMap((leaf) => {
    if (leaf.type === "judgement") return [];
    if (leaf.type === "compare" && leaf.right.type === "field") return [leaf.path, leaf.right.path];
    return [leaf.path];
  });
  return [...new Set(paths)];
}

export function judgementsOf(expression: Expression): string[] {
  const texts = leavesOf(expression).flatMap((leaf) =>
    leaf.type === "judgement" ? leaf.text : [],
  );
  return [...new Set(texts)];
}

export function needsJudgement(text: string): boolean {
  const condition = parseCondition(text);
  return condition.kind === "expression" && judgementsOf(condition.expression).length > 0;
}
