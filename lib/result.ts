export type FailureCode =
  | "invalid"
  | "not_found"
  | "signed_out"
  | "forbidden"
  | "conflict"
  | "stale"
  | "name_taken"
  | "not_passed"
  | "not_approved"
  | "archived"
  | "limit"
  | "unreadable"
  | "unavailable";

/** An expected failure: what went wrong and what to do about it. Only bugs throw. */
export interface Failure {
  code: FailureCode;
  message: string;
  remedy: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure };

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: FailureCode, message: string, remedy: string): Result<never> {
  return { ok: false, error: { code, message, remedy } };
}

export function describeFailure({ message, remedy }: Pick<Failure, "message" | "remedy">): string {
  return `${message} ${remedy}`;
}
