import type { Expression, Literal, Operator } from "./condition";
import { parseCondition } from "./parse-condition";

/** These say all that there is to say, with no value. */
const WHOLE_VERBS = { yes: "== true", no: "== false", unknown: "== null", known: "!= null" };

export type Verb =
  Operator | keyof typeof WHOLE_VERBS | "in" | "contains" | "not contains" | "not yes";

export interface TestLine {
  type: "test";
  path: string;
  verb: Verb;
  /** Empty until one is chosen. */
  values: Literal[];
}

export interface LineGroup {
  type: "group";
  joint: "and" | "or";
  lines: Line[];
  /** It holds where its lines do not. */
  isDenied?: true;
}

/** A condition as a form shows it. A `keyword` is a whole condition: blank, `always` or `otherwise`. */
export type Line =
  TestLine | LineGroup | { type: "words"; text: string } | { type: "keyword"; text: string };

export function takesValue(
  verb: Verb,
): verb is Exclude<Verb, keyof typeof WHOLE_VERBS | "not yes"> {
  return !(verb in WHOLE_VERBS) && verb !== "not yes";
}

/** Null for what only a formula can say, such as one field against another, or is malformed. */
export function linesOf(text: string): LineGroup | null {
  const condition = parseCondition(text);
  if (condition.kind === "malformed") return null;
  const line: Line | null =
    condition.kind === "otherwise" || condition.expression.type === "constant"
      ? { type: "keyword", text: text.trim() }
      : lineOf(condition.expression);
  return (
    line &&
    (line.type === "group" && !line.isDenied
      ? line
      : { type: "group", joint: "and", lines: [line] })
  );
}

function lineOf(expression: Expression): Line | null {
  switch (expression.type) {
    case "constant":
      return null;
    case "judgement":
      return { type: "words", text: expression.text };
    case "in":
      return { type: "test", path: expression.path, verb: "in", values: expression.values };
    case "contains":
      return { type: "test", path: expression.path, verb: "contains", values: [expression.value] };
    case "compare": {
      const { path, operator, right } = expression;
      if (right.type === "field") return null;
      const written = `${operator} ${JSON.stringify(right.value)}`;
      const verb = (["yes", "no", "unknown", "known"] as const).find(
        (whole) => WHOLE_VERBS[whole] === written,
      );
      return { type: "test", path, verb: verb ?? operator, values: verb ? [] : [right.value] };
    }
    case "not": {
      const denied = lineOf(expression.operand);
      if (!denied) return null;
      if (denied.type === "test" && (denied.verb === "yes" || denied.verb === "contains")) {
        return { ...denied, verb: `not ${denied.verb}` };
      }
      return denied.type === "group" && !denied.isDenied
        ? { ...denied, isDenied: true }
        : { type: "group", joint: "and", lines: [denied], isDenied: true };
    }
    case "and":
    case "or": {
      const lines = expression.operands.map(lineOf);
      return lines.every((line) => line !== null)
        ? { type: "group", joint: expression.type, lines }
        : null;
    }
  }
}

/** Undefined while a line is unfinished. */
export function formulaOf(line: Line): string | undefined {
  switch (line.type) {
    case "keyword":
      return line.text;
    case "test":
      return formulaOfTest(line);
    case "words":
      return formulaOfWords(line.text.trim());
    case "group": {
      const parts = line.lines.map((inner) => {
        const formula = formulaOf(inner);
        if (!formula || inner.type !== "group") return formula;
        return `${inner.isDenied ? "NOT " : ""}(${formula})`;
      });
      return parts.includes(undefined) ? undefined : parts.join(` ${line.joint.toUpperCase()} `);
    }
  }
}

function formulaOfTest({ path, verb, values }: TestLine): string | undefined {
  const field = path.replace(/\.(\d+)(?=\.|$)/g, "[$1]");
  if (verb === "not yes") return `NOT ${field} == true`;
  if (!takesValue(verb)) return `${field} ${WHOLE_VERBS[verb]}`;
  const written = values.map((value) => JSON.stringify(value));
  if (written.length === 0) return undefined;
  return `${field} ${verb} ${verb === "in" ? `[${written.join(", ")}]` : written[0]}`;
}

/** Words that would be read as a test, such as "priority is high", are kept whole by quotes. */
function formulaOfWords(words: string): string | undefined {
  return [words, JSON.stringify(words)].find((formula) => {
    // Beside another line, half a pair of brackets or a last "or" would reach into it.
    const beside = parseCondition(`${formula} AND ${formula}`);
    if (beside.kind !== "expression" || beside.expression.type !== "and") return false;
    return beside.expression.operands.every(
      (operand) => operand.type === "judgement" && operand.text === words,
    );
  });
}
