import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { listOf, quote } from "@/lib/rules/wording";
import type { Expression } from "../conditions/condition";
import { valueAt } from "../conditions/data-paths";
import { holds } from "../conditions/evaluate";
import { type Leaf, leavesOf, pathsOf } from "../conditions/inspect";

/** What conditions are decided on. */
export interface Facts {
  data: JsonRecord;
  judgements: readonly string[];
}

export function code(text: string): string {
  return `\`${text.replaceAll("`", "'").replace(/\s+/g, " ")}\``;
}

export function showValue(value: Json | undefined): string {
  if (value === undefined || value === null) return "missing";
  if (value === "") return "empty";
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return value.length === 0 ? "empty" : listOf(value.map(showValue));
  return isRecord(value) ? "present" : String(value);
}

/** The tests that settle an expression: of an OR that holds, only the sides that do. */
export function decidingTests(expression: Expression, facts: Facts): Leaf[] {
  if (expression.type === "not") return decidingTests(expression.operand, facts);
  if (expression.type !== "and" && expression.type !== "or") return leavesOf(expression);
  const result = holds(expression, facts.data, facts.judgements);
  return expression.operands
    .filter((operand) => holds(operand, facts.data, facts.judgements) === result)
    .flatMap((operand) => decidingTests(operand, facts));
}

/** "`lead.score` is 80 and “it is urgent” applies". Empty when the expressions test nothing. */
export function because(expressions: readonly Expression[], facts: Facts): string {
  const tests = expressions.flatMap((expression) => decidingTests(expression, facts));
  const paths = new Set(tests.flatMap((test) => pathsOf(test)));
  const isMissing = (path: string): boolean => (valueAt(facts.data, path) ?? null) === null;
  const missing = [...paths].filter(isMissing);
  const values = [...paths]
    .filter((path) => !isMissing(path))
    .map((path) => `${code(path)} is ${showValue(valueAt(facts.data, path))}`);
  const judged = tests.flatMap((test) => {
    if (test.type !== "judgement") return [];
    const applies = holds(test, facts.data, facts.judgements);
    return [`${quote(test.text)} ${applies ? "applies" : "does not apply"}`];
  });
  const absent = `${listOf(missing.map(code))} ${missing.length === 1 ? "is" : "are"} missing`;
  return listOf([...values, ...new Set(judged), ...(missing.length > 0 ? [absent] : [])]);
}

/** "Reason, so consequence." With no reason, the consequence stands alone. */
export function sentence(reason: string, consequence: string): string {
  const text = reason === "" ? `${consequence}.` : `${reason}, so ${consequence}.`;
  return text.charAt(0).toUpperCase() + text.slice(1);
}
