import { setImmediate as yieldToRequests } from "node:timers/promises";
import { withinTime } from "./within-time";

const MATCH_MS = 250;
const HURRIED_MS = 25;
const OVERRUNS_BORNE = 8;

/** Runs a person's pattern or schema. Null when it is stopped. */
export type MatchTimer = <T>(work: () => T) => Promise<T | null>;

/** One for a whole test: once it has lost two seconds to slow matches, each gets a tenth as long. */
export function matchTimer(): MatchTimer {
  let overruns = 0;
  return async (work) => {
    // Many matches that each end in time would otherwise hold the thread as one.
    await yieldToRequests();
    const outcome = withinTime(overruns < OVERRUNS_BORNE ? MATCH_MS : HURRIED_MS, work);
    if (outcome === null) overruns++;
    return outcome;
  };
}
