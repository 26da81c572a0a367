import { z } from "zod";

export const INPUT_TYPES = ["number", "list", "boolean", "choice"] as const;
export type InputType = (typeof INPUT_TYPES)[number];

const name = z.string().max(64);
const description = z.string().max(1000);
/** As it was typed, because the decimals that were given set the tolerance. */
const typed = z.record(name, z.string().max(20_000));

const inputSchema = z.object({
  name,
  type: z.enum(INPUT_TYPES),
  description,
  choices: z.array(z.string().max(200)).max(100).default([]),
});
export type FormulaInput = z.infer<typeof inputSchema>;

const exampleSchema = z.object({ inputs: typed, expected: typed });
export type Example = z.infer<typeof exampleSchema>;

/** One with mistakes in it still saves. It cannot be bound. */
export const formulaSchema = z.object({
  title: z.string().trim().min(1, "Give the formula a name").max(100),
  description,
  inputs: z.array(inputSchema).max(50),
  /** Each may use the inputs, and the outputs before it. */
  outputs: z.array(z.object({ name, expression: z.string().max(20_000), description })).max(50),
  examples: z.array(exampleSchema).max(20),
});
export type Formula = z.infer<typeof formulaSchema>;

/** "Enterprise value" as an expression can name it. */
export function identifierFor(label: string): string {
  const words = label.normalize("NFKC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words
    .join("_")
    .toLowerCase()
    .replace(/^(?=\p{N})/u, "_")
    .slice(0, 64);
}
