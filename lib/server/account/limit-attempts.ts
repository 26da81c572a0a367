import { fail, type Result } from "@/lib/result";
import { plural } from "@/lib/text/plural";

const MINUTE_MS = 60_000;
const WINDOW_MS = 5 * MINUTE_MS;

/** Failures allowed in one window. Behind a reverse proxy, every client shares one peer. */
const ALLOWED = { account: 5, client: 20, peer: 200 };
type Scope = keyof typeof ALLOWED;
const SCOPES = Object.keys(ALLOWED) as Scope[];

interface Attempt {
  at: number;
  by: Partial<Record<Scope, string>>;
}

declare global {
  // Next loads this module once for each bundle, and a process must have one count.
  var musterAttempts: Set<Attempt> | undefined;
}

/**
 * Runs a guess at a password, unless too many like it have failed lately. A guess counts from its
 * start until it succeeds, so that sending many at once gains nothing.
 */
export async function limitAttempts<T>(
  by: Attempt["by"],
  guess: () => Promise<Result<T>>,
): Promise<Result<T>> {
  globalThis.musterAttempts ??= new Set();
  const attempts = globalThis.musterAttempts;
  const now = Date.now();
  for (const old of attempts) if (old.at + WINDOW_MS <= now) attempts.delete(old);

  const wait =
    Math.max(...SCOPES.map((scope) => barredUntil([...attempts], scope, by[scope]))) - now;
  if (wait > 0) {
    const remedy = `Try again in ${plural(Math.ceil(wait / MINUTE_MS), "minute")}.`;
    return fail("limit", "There have been too many attempts.", remedy);
  }
  const attempt = { at: now, by };
  attempts.add(attempt);
  const result = await guess();
  if (result.ok) attempts.delete(attempt);
  return result;
}

function barredUntil(attempts: Attempt[], scope: Scope, key: string | undefined): number {
  if (key === undefined) return 0;
  const oldest = attempts.filter(({ by }) => by[scope] === key).at(-ALLOWED[scope]);
  return oldest ? oldest.at + WINDOW_MS : 0;
}
