import type { Expression, Literal, Operator } from "../../conditions/condition";
import type { Leaf } from "../../conditions/inspect";

const NOWHERE = { start: 0, end: 0 };

export const ANYTHING: Expression = { type: "constant", value: true };

export function allOf(operands: Expression[]): Expression {
  return operands.length === 0 ? ANYTHING : { type: "and", operands };
}

export function not(operand: Expression): Expression {
  return { type: "not", operand };
}

export function compare(path: string, operator: Operator, value: Literal): Leaf {
  const right = { type: "literal", value, span: NOWHERE } as const;
  return { type: "compare", path, operator, right, span: NOWHERE };
}

/** The parts of an expression that must each hold. */
export function conjunctsOf(expression: Expression): Expression[] {
  if (expression.type === "and") return expression.operands.flatMap(conjunctsOf);
  if (expression.type !== "not") return [expression];
  const { operand } = expression;
  if (operand.type === "not") return conjunctsOf(operand.operand);
  return operand.type === "or" ? operand.operands.map(not).flatMap(conjunctsOf) : [expression];
}

export function withPaths(expression: Expression, rename: (path: string) => string): Expression {
  switch (expression.type) {
    case "constant":
    case "judgement":
      return expression;
    case "not":
      return not(withPaths(expression.operand, rename));
    case "and":
    case "or":
      return { ...expression, operands: expression.operands.map((it) => withPaths(it, rename)) };
    case "compare": {
      const { right } = expression;
      return {
        ...expression,
        path: rename(expression.path),
        right: right.type === "field" ? { ...right, path: rename(right.path) } : right,
      };
    }
    default:
      return { ...expression, path: rename(expression.path) };
  }
}

/** Each test of an expression, with what the rest must be for that test alone to decide it. */
export function decisiveTests(expression: Expression): { test: Leaf; given: Expression[] }[] {
  switch (expression.type) {
    case "constant":
      return [];
    case "not":
      return decisiveTests(expression.operand);
    case "and":
    case "or":
      return expression.operands.flatMap((operand, index) => {
        const others = expression.operands.toSpliced(index, 1);
        const neutral = expression.type === "and" ? others : others.map(not);
        return decisiveTests(operand).map(({ test, given }) => ({
          test,
          given: [...given, ...neutral],
        }));
      });
    default:
      return [{ test: expression, given: [] }];
  }
}
