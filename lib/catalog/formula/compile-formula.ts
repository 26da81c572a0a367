import { closest, distance } from "fastest-levenshtein";
import type { Span } from "@/lib/text/span";
import { type Formula, identifierFor } from "./formula";
import { FUNCTIONS, operationNamed } from "./functions";
import { type Expression, parseExpression } from "./parse-expression";
import { NAME } from "./tokenise";
import { FormulaError } from "./value";

export interface Problem {
  part: "inputs" | "outputs";
  index: number;
  field: "name" | "choices" | "expression";
  message: string;
  span: Span | null;
}

export interface Compiled {
  formula: Formula;
  /** One for each output, and null where it has a problem. */
  expressions: (Expression | null)[];
  problems: Problem[];
}

const WHOLE_NAME = new RegExp(`^${NAME.source}$`, "u");

export function nameKey(name: string): string {
  return name.trim().normalize("NFKC");
}

/** Finds all that is wrong before any value is known. */
export function compileFormula(formula: Formula): Compiled {
  const problems: Problem[] = [];
  const known: string[] = [];
  const declare = (part: Problem["part"], index: number, name: string): void => {
    const message = nameProblem(nameKey(name), known);
    if (message) problems.push({ part, index, field: "name", message, span: null });
    known.push(nameKey(name));
  };

  for (const [index, { name, type, choices }] of formula.inputs.entries()) {
    declare("inputs", index, name);
    if (type === "choice" && choices.length === 0) {
      const message = "List what can be chosen.";
      problems.push({ part: "inputs", index, field: "choices", message, span: null });
    }
  }
  const expressions = formula.outputs.map(({ name, expression: source }, index) => {
    try {
      if (source.trim() === "") throw new FormulaError("Write its expression.");
      const expression = parseExpression(source);
      resolve(expression, known, formula);
      return expression;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      const { message, span } = error;
      problems.push({ part: "outputs", index, field: "expression", message, span });
      return null;
    } finally {
      declare("outputs", index, name);
    }
  });
  return { formula, expressions, problems };
}

/** A name that an expression can use, in place of one that it cannot. Null if it is fine as it is. */
export function mendedName(name: string, taken: readonly string[]): string | null {
  const mended = identifierFor(name);
  const isUsable = nameProblem(mended, taken.map(nameKey)) === null;
  return isUsable && !WHOLE_NAME.test(nameKey(name)) ? mended : null;
}

function nameProblem(name: string, known: readonly string[]): string | null {
  if (name === "") return "Give it a name.";
  if (!WHOLE_NAME.test(name)) {
    return `A name is letters, digits and \`_\`, such as \`${identifierFor(name) || "rate"}\`.`;
  }
  if (/^(and|or|not|true|false|__proto__)$/i.test(name)) return `\`${name}\` is a reserved word.`;
  return known.includes(name) ? `\`${name}\` is already the name of something above.` : null;
}

function resolve(expression: Expression, known: readonly string[], formula: Formula): void {
  if (expression.type === "literal") return;
  const { name } = expression;
  const refuse = (message: string) => new FormulaError(message, expression);
  if (expression.type === "name") {
    if (known.includes(name)) return;
    throw formula.outputs.some((output) => nameKey(output.name) === name)
      ? refuse(`\`${name}\` is not worked out yet. An output uses only those above it.`)
      : refuse(`No input or output is called \`${name}\`.${suggestion(name, known)}`);
  }
  const operation = operationNamed(name);
  if (!operation) {
    throw refuse(`There is no function \`${name}\`.${suggestion(name, [...FUNCTIONS.keys()])}`);
  }
  const { args } = expression;
  const [least, most] = operation.arity;
  if (args.length < least || args.length > most) {
    throw refuse(`Write this as \`${name}(${"takes" in operation ? operation.takes : ""})\`.`);
  }
  for (const arg of args) resolve(arg, known, formula);
  if (name === "switch" || name === "=" || name === "!=") requireChoices(args, formula);
}

/** A misspelt choice would never match, and no example need show it. */
function requireChoices([subject, ...rest]: Expression[], { inputs }: Formula): void {
  const input = inputs.find(
    ({ name }) => subject?.type === "name" && nameKey(name) === subject.name,
  );
  if (input?.type !== "choice") return;
  const cases = rest.filter((_, at) => at % 2 === 0 && (at === 0 || at + 1 < rest.length));
  for (const one of cases) {
    if (one.type !== "literal" || input.choices.includes(String(one.value))) continue;
    const hint = suggestion(String(one.value), input.choices);
    throw new FormulaError(`\`${input.name}\` has no choice \`${one.value}\`.${hint}`, one);
  }
}

function suggestion(name: string, names: readonly string[]): string {
  if (names.length === 0) return "";
  const nearest = closest(name, names);
  const isNear = distance(name.toLowerCase(), nearest.toLowerCase()) <= name.length / 3;
  return isNear ? ` Did you mean \`${nearest}\`?` : "";
}
