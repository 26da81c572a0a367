import { count } from "@/lib/rules/wording";
import type { Fault } from "../fault";

export const INTERRUPTED: Fault = {
  area: "test-chain",
  cause: "interrupted",
  message: "The process that ran the test stopped before it was over.",
  remedy: "Evaluate again. A test is never resumed unasked, as it costs tokens.",
};

export const CANCELLED: Fault = {
  area: "test-chain",
  cause: "cancelled",
  message: "The test was cancelled.",
  remedy: "Evaluate again to get a verdict.",
};

export function capReached(tokenCap: number): Fault {
  return {
    area: "test-chain",
    cause: "token-cap",
    message: `The test reached its cap of ${count(tokenCap)} tokens.`,
    remedy: "Run it with a higher cap, or with fewer cases.",
  };
}
