import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3FinishReason,
  LanguageModelV3ReasoningPart,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import { pieceRedactor } from "../secret/redact";
import { FailedCall, failureOf } from "./failed-call";

/** One reply, or as much of it as arrived. */
export interface Reply {
  text: string;
  /** Never shown, but a provider may want it back with the results of the calls. */
  reasoning: LanguageModelV3ReasoningPart[];
  calls: LanguageModelV3ToolCall[];
  usage: LanguageModelV3Usage | null;
  /** What the server calls itself, in the header of that name. */
  server: string | null;
  failure: FailedCall | null;
}

export async function streamReply(
  model: LanguageModelV3,
  options: LanguageModelV3CallOptions,
  secrets: string[],
  onText: (text: string) => void,
): Promise<Reply> {
  const reply: Reply = {
    text: "",
    reasoning: [],
    calls: [],
    usage: null,
    server: null,
    failure: null,
  };
  const redactor = pieceRedactor(secrets);
  function say(text: string): void {
    reply.text += text;
    if (text) onText(text);
  }
  try {
    const { stream, response } = await model.doStream(options);
    reply.server = response?.headers?.server ?? null;
    const reader = stream.getReader();
    let finish: LanguageModelV3FinishReason | null = null;
    for (let { value: part } = await reader.read(); part; { value: part } = await reader.read()) {
      if (part.type === "text-delta") say(redactor.add(part.delta));
      else if (part.type === "tool-call") reply.calls.push(part);
      else if (part.type === "finish") [finish, reply.usage] = [part.finishReason, part.usage];
      else if (part.type === "reasoning-start") {
        reply.reasoning.push({
          type: "reasoning",
          text: "",
          providerOptions: part.providerMetadata,
        });
      } else if (part.type === "reasoning-delta") {
        const thought = reply.reasoning.at(-1);
        if (!thought) continue;
        thought.text += part.delta;
        thought.providerOptions = part.providerMetadata ?? thought.providerOptions;
      } else if (part.type === "error") {
        // Not awaited: a branch of a teed stream is cancelled only when the other is.
        reader.cancel().catch(() => undefined);
        throw part.error;
      }
    }
    reply.failure = failureAt(finish);
  } catch (error) {
    reply.failure = options.abortSignal?.aborted
      ? new FailedCall("cancelled")
      : failureOf(error, secrets);
  }
  say(redactor.end());
  return reply;
}

function failureAt(finish: LanguageModelV3FinishReason | null): FailedCall | null {
  if (!finish?.raw) return new FailedCall("cut");
  if (finish.raw === "model_context_window_exceeded") return new FailedCall("overflow");
  if (finish.unified === "length") return new FailedCall("truncated");
  if (finish.unified === "content-filter") return new FailedCall("declined");
  // OpenRouter, vLLM and DeepSeek end a reply that failed with a reason of their own.
  const hasFailed = ["error", "abort", "insufficient_system_resource"].includes(finish.raw);
  return hasFailed ? new FailedCall("serverError") : null;
}
