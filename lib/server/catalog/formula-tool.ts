import { FORMULA_SERVER, mcpToolId } from "@/lib/catalog/capability";
import { checkFormula } from "@/lib/catalog/formula/check-formula";
import { compileFormula, nameKey } from "@/lib/catalog/formula/compile-formula";
import type { Formula, FormulaInput } from "@/lib/catalog/formula/formula";
import { LEAD_SCORE, LEAD_SCORE_NAME } from "@/lib/catalog/formula/lead-score";
import { readValue } from "@/lib/catalog/formula/read-value";
import { runFormula } from "@/lib/catalog/formula/run-formula";
import type { Listed } from "@/lib/catalog/listed";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { describeFailure } from "@/lib/result";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import type { Db } from "../database/client";
import type { RunTool } from "../model/run-tool";
import { sha256 } from "../sha256";
import { type Entry, readEntries } from "./entries";

const BUILT_IN: Entry<"formula"> = { name: LEAD_SCORE_NAME, revision: 0, content: LEAD_SCORE };

export async function readFormulas(db: Db): Promise<Entry<"formula">[]> {
  return [...(await readEntries(db, "formula")), BUILT_IN];
}

export function formulaCapability({ name, content: formula }: Entry<"formula">): Listed {
  const isBuiltIn = name === BUILT_IN.name;
  const { title, description, inputs, outputs } = formula;
  return {
    id: mcpToolId(FORMULA_SERVER, name),
    kind: "formula",
    title,
    description,
    inputSchema: inputSchemaOf(formula),
    outputs: outputs.map((output) => output.name),
    examples: formula.examples,
    unbindable: checkFormula(formula).unbindable,
    dataSource: null,
    undeclared: [],
    fingerprint: sha256(JSON.stringify([description, inputs, outputs])),
    origin: isBuiltIn ? "Built in" : "Made here",
    entry: { kind: "formula", name },
  };
}

export function formulaTool({ name, content: formula }: Entry<"formula">): RunTool {
  const compiled = compileFormula(formula);
  const keyed = keyedInputs(formula);
  const returns = formula.outputs.map((one) =>
    [one.name, one.description].filter(Boolean).join(": "),
  );

  function answer(input: Json): { output: Json; isError: boolean } {
    const given = new Map(Object.entries(isRecord(input) ? input : {}));
    const read = keyed.map(([key, one]) =>
      readValue({ ...one, name: key }, given.get(key) ?? given.get(one.name)),
    );
    const refusals = read.flatMap((result) => (result.ok ? [] : describeFailure(result.error)));
    if (refusals.length > 0) return { output: refusals.join(" "), isError: true };
    const inputs = read.flatMap((result) => (result.ok ? [result.value] : []));
    const { values, problem } = runFormula(compiled, inputs);
    const names = formula.outputs.map((output) => output.name);
    if (problem) {
      const output = `\`${names[problem.index]}\` cannot be worked out. ${problem.message}`;
      return { output, isError: true };
    }
    const output = Object.fromEntries(names.map((one, at) => [one, values[at] ?? null]));
    return { output, isError: false };
  }

  return {
    id: mcpToolId(FORMULA_SERVER, name),
    description: [formula.description || formula.title, "Returns:", ...returns].join("\n"),
    inputSchema: inputSchemaOf(formula),
    canned: false,
    call: async (input) => answer(input),
  };
}

/** Providers take only ASCII for a parameter's name, so another script's is spelt out. */
function keyedInputs({ inputs }: Formula): [key: string, input: FormulaInput][] {
  const taken = new Set(inputs.map(({ name }) => nameKey(name)));
  return inputs.map((input) => {
    const name = nameKey(input.name);
    if (/^\w+$/.test(name)) return [name, input];
    const key = firstFree(slugFor(name).slice(0, 60).replaceAll("-", "_"), (one) => taken.has(one));
    taken.add(key);
    return [key, input];
  });
}

function inputSchemaOf(formula: Formula): JsonRecord {
  const keyed = keyedInputs(formula);
  const properties = keyed.map(([key, input]) => {
    const words = [key === input.name ? "" : input.name, input.description].filter(Boolean);
    return [key, { ...typeOf(input), description: words.join(": ") }];
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: keyed.map(([key]) => key),
    additionalProperties: false,
  };
}

function typeOf({ type, choices }: FormulaInput): JsonRecord {
  if (type === "list") return { type: "array", items: { type: "number" } };
  return type === "choice" ? { type: "string", enum: choices } : { type };
}
