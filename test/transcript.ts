import type { Transcript, Turn } from "@/lib/behaviour/transcript";
import type { Json } from "@/lib/formats/json";

export function call(tool: string, output: Json, input: Json = {}, isError = false): Turn {
  return { type: "tool", tool, input, output, isError, canned: false, ms: 1 };
}

/** A run that takes these turns, and then answers. */
export function transcriptOf(input: string, answer: string, before: Turn[] = []): Transcript {
  const turns: Turn[] = [...before, { type: "text", text: answer }];
  return {
    source: "model",
    model: "test",
    input,
    turns,
    answer,
    tokens: { input: 0, output: 0 },
    ms: 1,
  };
}
