import type { Fault } from "../fault";
import type { Transcript } from "../transcript";
import { capReached } from "./test-faults";

/** What one case may bring on itself, and the next may well not. */
const OWN_CAUSES: readonly Fault["cause"][] = [
  "context-overflow",
  "refused",
  "declined",
  "truncated",
  "step-limit",
  "bad-reply",
  "bad-case",
  "tool-unavailable",
];
const MOST_IN_A_ROW = 8;

/** Stops a test from starting more calls once they are sure to be wasted. */
export interface Brake {
  spend(tokens: Transcript["tokens"]): void;
  /** Told how each call on the model ended. */
  learn(fault: Fault | null): void;
  /** Why nothing more may start, if that is so. */
  reason(): Fault | null;
}

export function brakeAt(tokenCap: number): Brake {
  let spent = 0;
  let inARow = 0;
  let stopper: Fault | null = null;
  return {
    spend({ input, output }) {
      spent += input + output;
    },
    learn(fault) {
      const isShared = fault !== null && !OWN_CAUSES.includes(fault.cause);
      inARow = isShared ? inARow + 1 : 0;
      if (isShared && (fault.area === "configuration" || inARow >= MOST_IN_A_ROW)) {
        stopper ??= fault;
      }
    },
    reason: () => stopper ?? (spent >= tokenCap ? capReached(tokenCap) : null),
  };
}
