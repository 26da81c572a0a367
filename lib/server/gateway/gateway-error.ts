import { z } from "zod";
import type { Failure, FailureCode, Result } from "@/lib/result";

/** An error as the gateway sends it. */
export const refusalSchema = z.object({
  code: z.string().catch(""),
  message: z.string().catch(""),
  retryable: z.boolean().catch(false),
  retryAfterMs: z.number().optional().catch(undefined),
  details: z
    .object({
      code: z.string().optional(),
      type: z.string().optional(),
      requestId: z.string().optional(),
      expectedProtocol: z.number().optional(),
    })
    .catch({}),
});
export type Refusal = z.infer<typeof refusalSchema>;

/** Ends a conversation of many calls at the first that fails. It never leaves this folder. */
export class GatewayError extends Error {
  readonly failure: Failure;

  constructor(
    code: FailureCode,
    message: string,
    remedy: string,
    /** Null unless the gateway itself said no. */
    readonly refusal: Refusal | null = null,
  ) {
    super(message);
    this.failure = { code, message, remedy };
  }
}

export function refusalIn(error: unknown): Refusal | null {
  return error instanceof GatewayError ? error.refusal : null;
}

export function asFailure(error: unknown): Result<never> {
  if (error instanceof GatewayError) return { ok: false, error: error.failure };
  throw error;
}
