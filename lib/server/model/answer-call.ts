import type {
  LanguageModelV3ToolCall,
  LanguageModelV3ToolCallPart,
  LanguageModelV3ToolResultPart,
} from "@ai-sdk/provider";
import type { Turn } from "@/lib/behaviour/transcript";
import { isRecord, type Json } from "@/lib/formats/json";
import { parseJson } from "@/lib/models/find-json";
import { redact, redactComplaint, redactJson } from "../secret/redact";
import { FailedCall } from "./failed-call";
import type { RunTool } from "./run-tool";

export interface AnsweredCall {
  turn: Turn;
  call: LanguageModelV3ToolCallPart;
  result: LanguageModelV3ToolResultPart;
}

/** A wrong name or unreadable arguments are the model's mistake: it is told so, and may go on. */
export async function answerCall(
  { toolCallId, toolName, input: written, providerMetadata }: LanguageModelV3ToolCall,
  tools: ReadonlyMap<string, RunTool>,
  secrets: string[],
  signal: AbortSignal,
): Promise<AnsweredCall | FailedCall> {
  const started = performance.now();
  // A prompt may call a tool by its id, where the provider needed another name.
  const tool = tools.get(toolName) ?? [...tools.values()].find(({ id }) => id === toolName);
  const input = written.trim() === "" ? {} : parseJson(written);
  let answer: { output: Json; isError: boolean };
  if (!tool) {
    const offered =
      tools.size > 0
        ? `The tools are: ${[...tools.keys()].join(", ")}.`
        : "No tools are available.";
    answer = { output: `There is no tool called ${toolName}. ${offered}`, isError: true };
  } else if (!isRecord(input)) {
    answer = {
      output: "The arguments are not a JSON object, so the tool was not called.",
      isError: true,
    };
  } else {
    try {
      answer = await untilAborted(() => tool.call(input, signal), signal);
    } catch (error) {
      if (signal.aborted) return new FailedCall("cancelled");
      const reason =
        error instanceof Error ? redactComplaint(error.message, secrets).slice(0, 300) : "";
      return new FailedCall("toolDown", `It was \`${tool.id}\`. ${reason}`.trim());
    }
  }
  const output = redactJson(answer.output, secrets);
  const value = typeof output === "string" ? output : JSON.stringify(output);
  // Providers check the calls that are sent back to them, even those that their model made up.
  const named = { toolCallId, toolName: toolName.replace(/[^\w-]/g, "_").slice(0, 64) || "_" };
  return {
    turn: {
      type: "tool",
      tool: tool?.id ?? redact(toolName, secrets),
      input: redactJson(input ?? written, secrets),
      output,
      isError: answer.isError,
      canned: tool?.canned === true && isRecord(input),
      ms: Math.round(performance.now() - started),
    },
    call: {
      type: "tool-call",
      ...named,
      input: isRecord(input) ? input : {},
      providerOptions: providerMetadata,
    },
    result: {
      type: "tool-result",
      ...named,
      output: { type: answer.isError ? "error-text" : "text", value },
    },
  };
}

/** Cancelling a run does not wait on a tool that ignores the signal. */
async function untilAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  let stop = (): void => undefined;
  const aborted = new Promise<never>((_, reject) => {
    stop = () => reject(signal.reason);
  });
  signal.addEventListener("abort", stop);
  try {
    return await Promise.race([aborted, work()]);
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
