import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { listOf, quote, code as safeCode } from "@/lib/rules/wording";
import { upperFirst } from "@/lib/text/upper-first";
import type { Expression } from "../conditions/condition";
import { valueAt } from "../conditions/data-paths";
import { holds } from "../conditions/evaluate";
import { type Leaf, leavesOf, pathsOf } from "../conditions/inspect";

/** What conditions are decided on. */
export interface Facts {
  data: JsonRecord;
  judgements: readonly string[];
}

/** A run names ids and paths thousands of times, and a short one needs no search for secrets. */
export function code(text: string): string {
  return /^[a-z][a-z\d._-]{0,30}$/.test(text) ? `\`${text}\`` : safeCode(text);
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
  const said = new Set<string>();
  const unset = new Set<string>();
  for (const test of expressions.flatMap((expression) => decidingTests(expression, facts))) {
    if (test.type === "judgement") {
      const applies = holds(test, facts.data, facts.judgements);
      said.add(`${quote(test.text)} ${applies ? "applies" : "does not apply"}`);
    }
    for (const path of pathsOf(test)) {
      const value = valueAt(facts.data, path) ?? null;
      if (value === null) unset.add(path);
      else said.add(`${code(path)} is ${showValue(value)}`);
    }
  }
  const missing = [...unset];
  const absent = `${listOf(missing.map(code))} ${missing.length === 1 ? "is" : "are"} missing`;
  const given = listOf([...said]);
  if (missing.length === 0) return given;
  return given === "" ? absent : `${given}, while ${absent}`;
}

/** "Reason, so consequence." With no reason, the consequence stands alone. */
export function sentence(reason: string, consequence: string): string {
  const text = reason === "" ? `${consequence}.` : `${reason}, so ${consequence}.`;
  return upperFirst(text);
}
