import { z } from "zod";
import { type Formula, INPUT_TYPES, identifierFor } from "@/lib/catalog/formula/formula";
import type { ToolRequest } from "@/lib/catalog/tool-request";

const text = z.string();
const row = { name: text, description: text, cells: z.array(text) };

/** A formula as it is edited. Each row holds its cell of every example, so renaming loses none. */
export const sheetSchema = z.object({
  title: text,
  description: text,
  inputs: z.array(z.object({ ...row, type: z.enum(INPUT_TYPES), choices: z.array(text) })),
  outputs: z.array(z.object({ ...row, expression: text })),
  examples: z.int(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export function blankInput(): Sheet["inputs"][number] {
  return { name: "", description: "", type: "number", choices: [], cells: [] };
}

export function blankOutput(name = ""): Sheet["outputs"][number] {
  return { name, description: "", expression: "", cells: [] };
}

export function sheetFor({ name, outputs }: ToolRequest): Sheet {
  const rows = outputs.map((label) => blankOutput(identifierFor(label)));
  return { title: name, description: "", inputs: [], outputs: rows, examples: 1 };
}

export function sheetOf({ title, description, inputs, outputs, examples }: Formula): Sheet {
  const cells = (side: "inputs" | "expected", name: string): string[] =>
    examples.map((example) => new Map(Object.entries(example[side])).get(name) ?? "");
  return {
    title,
    description,
    inputs: inputs.map((input) => ({ ...input, cells: cells("inputs", input.name) })),
    outputs: outputs.map((output) => ({ ...output, cells: cells("expected", output.name) })),
    examples: examples.length,
  };
}

export function formulaOf({ title, description, inputs, outputs, examples }: Sheet): Formula {
  const column = (rows: readonly { name: string; cells: string[] }[], at: number) =>
    Object.fromEntries(rows.map(({ name, cells }) => [name.trim(), cells[at] ?? ""]));
  return {
    title,
    description,
    inputs: inputs.map(({ cells, ...input }) => ({ ...input, name: input.name.trim() })),
    outputs: outputs.map(({ cells, ...output }) => ({ ...output, name: output.name.trim() })),
    examples: Array.from({ length: examples }, (_, at) => ({
      inputs: column(inputs, at),
      expected: column(outputs, at),
    })),
  };
}

export function withCell<Row extends { cells: string[] }>(row: Row, at: number, cell: string): Row {
  const length = Math.max(row.cells.length, at + 1);
  const cells = Array.from({ length }, (_, index) =>
    index === at ? cell : (row.cells[index] ?? ""),
  );
  return { ...row, cells };
}

export function withoutExample(sheet: Sheet, at: number): Sheet {
  const cut = <Row extends { cells: string[] }>(row: Row): Row => ({
    ...row,
    cells: row.cells.toSpliced(at, 1),
  });
  const { inputs, outputs, examples } = sheet;
  return { ...sheet, inputs: inputs.map(cut), outputs: outputs.map(cut), examples: examples - 1 };
}

/** Expressions follow a name of several words. Any other, such as `a-b`, may mean something as it is. */
export function renamed(sheet: Sheet, from: string, to: string): Sheet {
  const words = from.trim().split(/\s+/);
  const follows = words.length > 1 && words.every((word) => /^[\p{L}\p{M}\p{N}_]+$/u.test(word));
  const edge = String.raw`[\p{L}\p{M}\p{N}_"']`;
  const mended = (expression: string): string =>
    follows
      ? expression.replace(new RegExp(`(?<!${edge})${words.join("\\s+")}(?!${edge})`, "gu"), to)
      : expression;
  const rename = <Row extends { name: string }>(row: Row): Row =>
    row.name === from ? { ...row, name: to } : row;
  return {
    ...sheet,
    inputs: sheet.inputs.map(rename),
    outputs: sheet.outputs.map((row) => ({ ...rename(row), expression: mended(row.expression) })),
  };
}
