import { applyEdits } from "@/lib/text/span";
import type { Expression, Operator } from "./condition";
import type { Bound } from "./fields";
import { parseCondition } from "./parse-condition";
import { TURNED } from "./read-clause";
import { tokenise } from "./tokenise";

export interface BoundMove {
  path: string;
  /** `low` is a test like `score > 50`. */
  side: "low" | "high";
  from: number;
  to: Bound;
}

function operatorOf({ side, to }: BoundMove): Operator {
  if (side === "low") return to.inclusive ? ">=" : ">";
  return to.inclusive ? "<=" : "<";
}

/** The condition with one threshold moved and all else as written, or null if it has no such test. */
export function moveBound(text: string, move: BoundMove): string | null {
  const condition = parseCondition(text);
  if (condition.kind !== "expression") return null;
  const test = testsIn(condition.expression).find(
    ({ path, operator, right }) =>
      path === move.path &&
      operator.startsWith(move.side === "low" ? ">" : "<") &&
      right.type === "literal" &&
      right.value === move.from,
  );
  if (!test) return null;
  const { span, right } = test;
  const sign = tokenise(text).find(
    ({ type, start }) => type === "operator" && start > span.start && start < span.end,
  );
  if (!sign) return null;

  const operator = right.span.start < sign.start ? TURNED[operatorOf(move)] : operatorOf(move);
  const value = move.to.value === move.from ? [] : [{ ...right.span, text: String(move.to.value) }];
  return applyEdits(text, [{ start: sign.start, end: sign.end, text: operator }, ...value]);
}

/** Under a NOT, a bound works the other way, so those are left alone. */
function testsIn(expression: Expression): Extract<Expression, { type: "compare" }>[] {
  if (expression.type === "compare") return [expression];
  return "operands" in expression ? expression.operands.flatMap(testsIn) : [];
}
