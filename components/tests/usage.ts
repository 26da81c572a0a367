import type { Transcript } from "@/lib/behaviour/transcript";
import { count } from "@/lib/rules/wording";

export function duration(ms: number): string {
  return ms < 1_000 ? `${Math.round(ms)}\u00a0ms` : `${(ms / 1_000).toFixed(1)}\u00a0s`;
}

/** The model, tokens and time of a run. Recorded output may know none of them. */
export function usageOf({ source, model, tokens, tokensAreEstimated, ms }: Transcript): string {
  const about = tokensAreEstimated ? "about " : "";
  return [
    source === "recorded" && "Recorded output",
    model,
    tokens.input + tokens.output > 0 &&
      `${about}${count(tokens.input)} tokens in, ${count(tokens.output)} out`,
    ms > 0 && duration(ms),
  ]
    .filter(Boolean)
    .join(" · ");
}
