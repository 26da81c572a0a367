import { z } from "zod";

/** Why something did not run. It is never a verdict on the design. */
export const faultSchema = z.object({
  area: z.enum(["configuration", "runtime", "test-chain"]),
  cause: z.enum([
    "no-model",
    "no-key",
    "unauthorised",
    "out-of-quota",
    "unknown-model",
    "wrong-address",
    "context-overflow",
    "declined",
    "step-limit",
    "refused",
    "unreachable",
    "rate-limited",
    "overloaded",
    "timeout",
    "cut-stream",
    "truncated",
    "bad-reply",
    "tool-unavailable",
    "bad-case",
    "token-cap",
    "cancelled",
    "interrupted",
  ]),
  message: z.string(),
  remedy: z.string(),
});
export type Fault = z.infer<typeof faultSchema>;
