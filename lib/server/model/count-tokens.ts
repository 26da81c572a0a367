import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { Transcript } from "@/lib/behaviour/transcript";
import { estimateTokens } from "@/lib/text/tokens";
import type { Reply } from "./stream-reply";

/** Estimates what the endpoint did not count, so that a cap on tokens still holds. */
export function countTokens(
  transcript: Transcript,
  request: LanguageModelV3CallOptions,
  reply: Reply,
): void {
  const written = [
    reply.text,
    ...reply.reasoning.map(({ text }) => text),
    ...reply.calls.map(({ toolName, input }) => toolName + input),
  ].join("");
  const input = reply.usage?.inputTokens.total;
  const output = reply.usage?.outputTokens.total;
  if (reply.failure && !written && !input) return;
  transcript.tokens.input +=
    input || estimateTokens(JSON.stringify([request.prompt, request.tools]));
  transcript.tokens.output += output || estimateTokens(written);
  if (!input || (written && !output)) transcript.tokensAreEstimated = true;
}
