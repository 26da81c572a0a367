import type { Expression } from "@/lib/team/conditions/condition";
import { parseCondition } from "@/lib/team/conditions/parse-condition";

/** The tree of a condition that a test knows to be well formed. */
export function expressionOf(text: string): Expression {
  const condition = parseCondition(text);
  if (condition.kind === "expression") return condition.expression;
  throw new Error(
    `${text}: ${condition.kind === "malformed" ? condition.message : condition.kind}`,
  );
}
