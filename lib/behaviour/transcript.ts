import { z } from "zod";

/** In a team's run, the member that did it. */
const member = z.string().optional();

export const turnSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), member, text: z.string() }),
  z.object({
    type: z.literal("tool"),
    member,
    /** The capability's id. */
    tool: z.string(),
    input: z.json(),
    output: z.json(),
    isError: z.boolean(),
    canned: z.boolean(),
    ms: z.number(),
  }),
  z.object({ type: z.literal("handoff"), member, to: z.string(), reason: z.string() }),
  /** What Muster saw of a team's run. A `judgement` is a model's. */
  z.object({
    type: z.literal("note"),
    member,
    kind: z.enum(["judgement", "restated", "escalation", "end"]),
    text: z.string(),
  }),
]);
export type Turn = z.infer<typeof turnSchema>;

/** All that happened to one input, here or on the host that a person recorded. */
export const transcriptSchema = z.object({
  source: z.enum(["model", "recorded"]),
  model: z.string().nullable(),
  input: z.string(),
  turns: z.array(turnSchema),
  /** Only the answer was recorded, so nothing is known of its tool calls. */
  textOnly: z.boolean().optional(),
  answer: z.string(),
  tokens: z.object({ input: z.number(), output: z.number() }),
  /** Set where the endpoint did not count the tokens. */
  tokensAreEstimated: z.boolean().optional(),
  ms: z.number(),
});
export type Transcript = z.infer<typeof transcriptSchema>;

/** A run as it happens: each piece of text as it arrives, and each turn once it is whole. */
export type RunEvent = { type: "delta"; member?: string; text: string } | Turn;
