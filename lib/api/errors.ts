import { z } from "zod";
import type { Failure, FailureCode } from "@/lib/result";

type OwnCode = "method_not_allowed" | "unsupported_type" | "widens" | "unconvertible" | "internal";
export type ErrorCode = FailureCode | OwnCode;

export const STATUS_OF = {
  invalid: 400,
  signed_out: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  name_taken: 409,
  not_passed: 409,
  not_approved: 409,
  archived: 409,
  widens: 409,
  stale: 412,
  limit: 413,
  unsupported_type: 415,
  unreadable: 422,
  unconvertible: 422,
  internal: 500,
  unavailable: 503,
} as const satisfies Record<ErrorCode, number>;

export type ErrorStatus = (typeof STATUS_OF)[ErrorCode];

export interface ApiFailure extends Omit<Failure, "code"> {
  code: ErrorCode;
}

/** A `Result` that may also hold one of the failures that only HTTP has. */
export type ApiResult<T> = { ok: true; value: T } | { ok: false; error: ApiFailure };

export function refuse(code: ErrorCode, message: string, remedy: string): ApiResult<never> {
  return { ok: false, error: { code, message, remedy } };
}

export const errorSchema = z.object({
  error: z.object({
    code: z.string().meta({ examples: Object.keys(STATUS_OF) }),
    message: z.string().describe("What went wrong."),
    remedy: z.string().describe("What to do about it."),
  }),
});
