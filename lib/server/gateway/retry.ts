import { setTimeout } from "node:timers/promises";
import { type Refusal, refusalIn } from "./gateway-error";

const PATIENCE_MS = 90_000;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;

/** Tries again while the gateway refuses for a reason that passes, and then gives its last answer. */
export async function retrying<T>(
  passes: (refusal: Refusal) => boolean,
  attempt: () => Promise<T>,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      const refusal = refusalIn(error);
      const wait = Math.max(pause, refusal?.retryAfterMs ?? 0);
      if (!refusal || !passes(refusal) || Date.now() + wait > deadline) throw error;
      await setTimeout(wait);
    }
  }
}

/** It is starting, or has had too many changes this minute. */
export function isBusy({ code, retryable }: Refusal): boolean {
  return code === "UNAVAILABLE" && retryable;
}
