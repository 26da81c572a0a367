import type { Expression } from "./condition";
import { parseCondition } from "./parse-condition";

/** A test that holds no other. */
export type Leaf = Extract<Expression, { span: unknown }>;

export function leavesOf(expression: Expression): Leaf[] {
  const leaves: Leaf[] = [];
  gather(expression, leaves);
  return leaves;
}

/** The solver calls these at every step, and `flatMap` is several times slower than a loop. */
function gather(expression: Expression, leaves: Leaf[]): void {
  if (expression.type === "not") gather(expression.operand, leaves);
  else if (expression.type === "and" || expression.type === "or") {
    for (const operand of expression.operands) gather(operand, leaves);
  } else if ("span" in expression) leaves.push(expression);
}

/** The fields that it reads, each once, in the order written. */
export function pathsOf(expression: Expression): string[] {
  const paths = new Set<string>();
  for (const leaf of leavesOf(expression)) {
    if (leaf.type !== "judgement") paths.add(leaf.path);
    if (leaf.type === "compare" && leaf.right.type === "field") paths.add(leaf.right.path);
  }
  return [...paths];
}

export function judgementsOf(expression: Expression): string[] {
  const texts = new Set<string>();
  for (const leaf of leavesOf(expression)) if (leaf.type === "judgement") texts.add(leaf.text);
  return [...texts];
}

export function asksIfMissing(leaf: Leaf, path: string): boolean {
  if (leaf.type === "in") return leaf.path === path && leaf.values.includes(null);
  if (leaf.type !== "compare" || leaf.path !== path) return false;
  return leaf.right.type === "literal" && leaf.right.value === null;
}

export function needsJudgement(text: string): boolean {
  const condition = parseCondition(text);
  return condition.kind === "expression" && judgementsOf(condition.expression).length > 0;
}
