import { dequal } from "dequal";
import { z } from "zod";
import type { Fault } from "@/lib/behaviour/fault";
import type { Transcript } from "@/lib/behaviour/transcript";
import { isRecord, type Json } from "@/lib/formats/json";
import { modelFault } from "@/lib/models/faults";
import { findJson } from "@/lib/models/find-json";
import { type Conversation, converse } from "./converse";
import type { Model } from "./model";

const TRIES = 2;

type Shape = z.core.JSONSchema.BaseSchema;

interface Question<T>
  extends Pick<Conversation, "system" | "input" | "signal" | "maxOutputTokens"> {
  schema: z.ZodType<T>;
}

export type Answer<T> = ({ value: T; fault: null } | { value: null; fault: Fault }) & {
  tokens: Transcript["tokens"];
};

/**
 * Asks for JSON in words, since servers differ in which structured outputs they take. A reply that
 * does not fit is shown to the model once, with what is wrong with it. No grammar is imposed: a
 * model too weak to keep to the form then fills it with nonsense, which passes for a judgement.
 */
export async function askFor<T>(
  model: Model,
  { schema, ...question }: Question<T>,
): Promise<Answer<T>> {
  const shape = shapeOf(schema);
  const system = `${question.system}\n\n${askInWords(shape)}`;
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
    const found = findJson(transcript.answer);
    const readings = found
      .filter((value) => !isEcho(value, shape))
      .map((value) => schema.safeParse(value));
    const fitting = readings.find((reading) => reading.success);
    if (fitting) return { value: fitting.data, fault: null, tokens };
    const lack = found.length > 0 ? "It is a schema, not a value." : "It holds no valid JSON.";
    const problem = readings[0]?.error ? z.prettifyError(readings[0].error) : lack;
    input = `${question.input}\n\nYour last reply was:\n${transcript.answer.slice(0, 2000)}\n\nIt could not be used:\n${problem}\n\nReply again, with the JSON alone.`;
  }
  return { value: null, fault: modelFault("wrongShape"), tokens };
}

function shapeOf(schema: z.ZodType): Shape {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return shape;
}

/** The schema of any object says nothing, and a small model copies it out. */
function askInWords(shape: Shape): string {
  return dequal(shape, shapeOf(z.record(z.string(), z.json())))
    ? "Reply with one JSON object and nothing else."
    : `Reply with one JSON value and nothing else. It must fit this JSON Schema. Give the value, not the schema.\n${JSON.stringify(shape)}`;
}

/** A schema given back in place of a value, which a loose schema would take for one. */
function isEcho(value: Json, { properties = {} }: Shape): boolean {
  if (!isRecord(value) || value.type !== "object") return false;
  return ["properties", "additionalProperties"].some((key) => key in value && !(key in properties));
}
