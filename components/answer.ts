import type { FailureCode, Result } from "@/lib/result";

const STATUSES: Partial<Record<FailureCode, number>> = {
  invalid: 400,
  signed_out: 401,
  forbidden: 403,
  not_found: 404,
  limit: 413,
  unavailable: 503,
};

/** A use case's result as a route handler's response. */
export function answer(result: Result<unknown>): Response {
  const status = result.ok ? 200 : (STATUSES[result.error.code] ?? 409);
  return Response.json(result, { status, headers: { "Cache-Control": "no-store" } });
}
