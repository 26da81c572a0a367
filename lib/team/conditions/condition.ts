import type { Span } from "@/lib/text/span";

export type Literal = string | number | boolean | null;
export type Operator = "==" | "!=" | "<" | "<=" | ">" | ">=";

export type Operand =
  { type: "field"; path: string; span: Span } | { type: "literal"; value: Literal; span: Span };

export type Expression =
  | { type: "constant"; value: boolean }
  /** A field is always on the left: `80 <= score` is turned round. */
  | { type: "compare"; path: string; operator: Operator; right: Operand; span: Span }
  /** `class in ["bug", "billing"]`. */
  | { type: "in"; path: string; values: Literal[]; span: Span }
  /** `"vip" in tags`, where the field is a list or a text. */
  | { type: "contains"; path: string; value: Literal; span: Span }
  /** Plain words, which a model or a person decides, and in a dry run the scenario. */
  | { type: "judgement"; text: string; span: Span }
  | { type: "not"; operand: Expression }
  | { type: "and" | "or"; operands: Expression[] };

export type Condition =
  /** An empty condition and `always` are the constant true. */
  | { kind: "expression"; expression: Expression }
  /** Holds when no other handoff of the member does. */
  | { kind: "otherwise" }
  | { kind: "malformed"; span: Span; message: string; remedy: string };
