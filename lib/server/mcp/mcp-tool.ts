import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { fail, type Result } from "@/lib/result";

/** What a client is told of a tool, and how a call is answered. */
export interface McpTool {
  listing: Tool;
  call(input: Record<string, unknown>): Promise<Result<Record<string, unknown>>>;
}

interface Definition<Input extends z.ZodObject, Output extends z.ZodObject> {
  /** No formula's name has a hyphen, so the two kinds of tool never clash. */
  name: `${string}-${string}`;
  title: string;
  description: string;
  /** It may change the studio, though never so that text is lost. */
  writes?: true;
  input: Input;
  output: Output;
  run(input: z.output<Input>): Promise<Result<z.input<Output>>>;
}

export const READ_ONLY = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
const WRITES = { ...READ_ONLY, readOnlyHint: false, destructiveHint: false };

/** The answer is parsed as well, so that no field goes out that the schema does not promise. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Definition<Input, Output>,
): McpTool {
  const { name, title, description, writes, input, output, run } = definition;
  return {
    listing: {
      name,
      title,
      description,
      inputSchema: jsonSchemaOf(input),
      outputSchema: jsonSchemaOf(output),
      annotations: writes ? WRITES : READ_ONLY,
    },
    async call(given) {
      const parsed = input.safeParse(given);
      if (!parsed.success) return wrongArguments(parsed.error, Object.keys(input.shape));
      const result = await run(parsed.data);
      return result.ok ? { ok: true, value: output.parse(result.value) } : result;
    },
  };
}

function wrongArguments({ issues }: z.ZodError, known: readonly string[]): Result<never> {
  const problems = issues.slice(0, 5).map(({ path, message }) => {
    const sentence = message.replace(/\.?$/, ".");
    return path.length > 0 ? `\`${path.join(".")}\`: ${sentence}` : sentence;
  });
  const names = known.map((key) => `\`${key}\``).join(", ");
  return fail("invalid", problems.join(" "), `Correct that and call again. It takes ${names}.`);
}

/** As an input, where unknown fields are not ruled out: a later version may add some. */
function jsonSchemaOf(schema: z.ZodObject): Tool["inputSchema"] {
  const { $schema: _, properties, ...rest } = z.toJSONSchema(schema, { io: "input" });
  const described = Object.entries(properties ?? {}).map(([key, one]) => [key, Object(one)]);
  return { ...rest, type: "object", properties: Object.fromEntries(described) };
}
