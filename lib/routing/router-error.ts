import { fail, type Result } from "@/lib/result";

/** Each of Next's bundles has its own copy of the class, so `instanceof` can miss. */
const BRAND = Symbol.for("muster.router-error");

/** A router could not answer, for a reason outside the roster. */
export class RouterError extends Error {
  readonly [BRAND] = true;

  constructor(
    readonly reason: string,
    readonly remedy: string,
    options?: ErrorOptions,
  ) {
    super(`${reason} ${remedy}`, options);
  }
}

export function isRouterError(error: unknown): error is RouterError {
  return error instanceof Error && BRAND in error;
}

/** A `RouterError` as a failure. Anything else is rethrown. */
export function routerFailure(error: unknown): Result<never> {
  if (!isRouterError(error)) throw error;
  return fail("unavailable", error.reason, error.remedy);
}
