import { describeFailure } from "@/lib/result";
import { type Compiled, compileFormula, type Problem } from "./compile-formula";
import type { Example, Formula } from "./formula";
import { readBoolean, readNumber, readValue, splitList } from "./read-value";
import { runFormula } from "./run-formula";
import type { Scalar, Value } from "./value";

export interface ExampleCheck {
  passes: boolean;
  /** For each input, why its value cannot be read. */
  inputs: (string | null)[];
  /** For each output. `matches` is null where nothing is expected or nothing came out. */
  outputs: { value: Value | null; matches: boolean | null }[];
  problem: Problem | null;
}

export interface FormulaCheck {
  problems: Problem[];
  examples: ExampleCheck[];
  unbindable: string | null;
}

export function checkFormula(formula: Formula): FormulaCheck {
  const compiled = compileFormula(formula);
  const examples = formula.examples.map((example) => checkExample(compiled, example));
  return { problems: compiled.problems, examples, unbindable: whyUnbindable(compiled, examples) };
}

function checkExample(compiled: Compiled, example: Example): ExampleCheck {
  const { formula } = compiled;
  const given = new Map(Object.entries(example.inputs));
  const expected = new Map(Object.entries(example.expected));
  const read = formula.inputs.map((input) => readValue(input, given.get(input.name)?.trim()));
  const values = read.flatMap((result) => (result.ok ? [result.value] : []));
  const run = values.length === read.length ? runFormula(compiled, values) : null;
  const outputs = formula.outputs.map(({ name }, index) => {
    const value = run?.values[index] ?? null;
    const text = expected.get(name)?.trim();
    return { value, matches: text && value !== null ? matches(value, text) : null };
  });
  return {
    passes:
      outputs.some((output) => output.matches) &&
      outputs.every((output) => output.value !== null && output.matches !== false),
    inputs: read.map((result) => (result.ok ? null : describeFailure(result.error))),
    outputs,
    problem: run?.problem ?? null,
  };
}

function matches(value: Value, text: string): boolean {
  if (!Array.isArray(value)) return matchesOne(value, text);
  const isText = value.some((item) => typeof item === "string");
  const items = isText ? text.replace(/^\[|\]$/g, "").split(/[,;，、]/) : splitList(text);
  return (
    items.length === value.length && value.every((one, at) => matchesOne(one, items[at] ?? ""))
  );
}

function matchesOne(value: Scalar, text: string): boolean {
  if (typeof value === "boolean") return readBoolean(text) === value;
  if (typeof value === "string") return text.trim().replace(/^"(.*)"$/, "$1") === value;
  const wanted = readNumber(text);
  // The margin is for the subtraction's own error, where a value lies exactly on the half.
  return wanted !== null && Math.abs(value - wanted.value) <= wanted.tolerance * (1 + 1e-6);
}

function whyUnbindable({ formula, problems }: Compiled, examples: ExampleCheck[]): string | null {
  if (formula.outputs.length === 0) return "It has no output yet.";
  const [problem] = problems;
  if (problem) {
    const name = formula[problem.part][problem.index]?.name;
    const place = `${problem.part === "inputs" ? "Input" : "Output"} ${problem.index + 1}`;
    return `${name ? `\`${name}\`` : place}: ${problem.message}`;
  }
  if (examples.length === 0) return "It has no worked example yet.";
  const index = examples.findIndex(({ passes }) => !passes);
  const failed = examples[index];
  if (!failed) return null;
  if (failed.inputs.some(Boolean)) return `Example ${index + 1} lacks a usable input.`;
  const isWrong = failed.problem || failed.outputs.some((output) => output.matches === false);
  return `Example ${index + 1} ${isWrong ? "does not pass" : "expects no output yet"}.`;
}
