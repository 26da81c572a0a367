import { z } from "zod";
import { parseJson } from "@/lib/formats/parse-json";

const blockSchema = z.object({
  type: z.string(),
  text: z.string().default(""),
  id: z.string().default(""),
  name: z.string().default(""),
  input: z.json().default(null),
  tool_use_id: z.string().default(""),
  content: z.json().default(null),
  is_error: z.boolean().default(false),
});
export type Block = z.infer<typeof blockSchema>;

const blocksSchema = z.union([
  z.string().transform((text) => [blockSchema.parse({ type: "text", text })]),
  z.array(blockSchema),
]);

const usageSchema = z
  .object({
    input_tokens: z.number().default(0),
    cache_creation_input_tokens: z.number().nullish(),
    cache_read_input_tokens: z.number().nullish(),
    output_tokens: z.number().default(0),
  })
  .transform((usage) => ({
    input:
      usage.input_tokens +
      (usage.cache_creation_input_tokens ?? 0) +
      (usage.cache_read_input_tokens ?? 0),
    output: usage.output_tokens,
  }));

/** A subagent's report, between the notes that Claude Code puts round it. */
const reportSchema = z
  .object({
    agentId: z.string(),
    content: z.array(blockSchema),
    harnessNoteCount: z.number().default(0),
    harnessTailCount: z.number().default(0),
  })
  .transform(({ content, harnessNoteCount, harnessTailCount }) =>
    textIn(content.slice(harnessNoteCount, content.length - harnessTailCount)),
  )
  .optional()
  .catch(undefined);

const messageSchema = z.object({
  type: z.enum(["user", "assistant"]),
  message: z.object({
    id: z.string().optional(),
    model: z.string().optional(),
    content: blocksSchema,
    usage: usageSchema.optional(),
  }),
  parent_tool_use_id: z.string().nullish(),
  isMeta: z.boolean().optional(),
  isApiErrorMessage: z.boolean().optional(),
  // A stream spells it one way, and a session log the other.
  tool_use_result: reportSchema,
  toolUseResult: reportSchema,
});
export type MessageEvent = z.infer<typeof messageSchema>;

const resultSchema = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().default(""),
  duration_ms: z.number().default(0),
  usage: usageSchema.optional(),
});

const eventSchema = z.discriminatedUnion("type", [messageSchema, resultSchema]);
export type ClaudeEvent = z.infer<typeof eventSchema>;

/** The events that say what happened. None, if this is not Claude Code's output or session log. */
export function readClaudeEvents(text: string): ClaudeEvent[] {
  const whole = parseJson(text);
  // With `--verbose`, the format `json` is one list of the stream's events.
  const values = whole === undefined ? text.split(/[\r\n]+/).map(parseJson) : [whole].flat();
  return values.flatMap((value) => eventSchema.safeParse(value).data ?? []);
}

export function textIn(blocks: readonly Block[]): string {
  return blocks.flatMap(({ type, text }) => (type === "text" ? text : [])).join("\n");
}

export function resultText({ content }: Block): string {
  const blocks = blocksSchema.safeParse(content).data;
  return blocks ? textIn(blocks) : "";
}
