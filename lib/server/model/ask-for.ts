import { z } from "zod";
import type { Fault } from "@/lib/behaviour/fault";
import type { Transcript } from "@/lib/behaviour/transcript";
import { modelFault } from "@/lib/models/faults";
import { findJson } from "@/lib/models/find-json";
import { type Conversation, converse } from "./converse";
import type { Model } from "./model";

const TRIES = 2;

interface Question<T>
  extends Pick<Conversation, "system" | "input" | "signal" | "maxOutputTokens"> {
  schema: z.ZodType<T>;
}

export type Answer<T> = ({ value: T; fault: null } | { value: null; fault: Fault }) & {
  tokens: Transcript["tokens"];
};

/**
 * Asks for JSON in words, since servers differ in which structured outputs they take. A reply that
 * does not fit is shown to the model once, with what is wrong with it.
 */
export async function askFor<T>(
  model: Model,
  { schema, ...question }: Question<T>,
): Promise<Answer<T>> {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const system = `${question.system}\n\nReply with one JSON value and nothing else. It must fit this JSON Schema. Give the value, not the schema.\n${JSON.stringify(shape)}`;
  const tokens = { input: 0, output: 0 };
  let input = question.input;
  for (let tries = 0; tries < TRIES; tries++) {
    const { transcript, fault } = await converse(model, {
      ...question,
      system,
      input,
      temperature: 0,
      maxSteps: 2,
    });
    tokens.input += transcript.tokens.input;
    tokens.output += transcript.tokens.output;
    if (fault) return { value: null, fault, tokens };
    const readings = findJson(transcript.answer).map((value) => schema.safeParse(value));
    const fitting = readings.find((reading) => reading.success);
    if (fitting) return { value: fitting.data, fault: null, tokens };
    const problem = readings[0]?.error
      ? z.prettifyError(readings[0].error)
      : "It holds no valid JSON.";
    input = `${question.input}\n\nYour last reply was:\n${transcript.answer.slice(0, 2000)}\n\nIt could not be used:\n${problem}\n\nReply again, with the JSON alone.`;
  }
  return { value: null, fault: modelFault("wrongShape"), tokens };
}
