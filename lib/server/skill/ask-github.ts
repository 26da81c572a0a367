import { fail, ok, type Result } from "@/lib/result";
import { guardedFetch, OutboundError } from "../outbound/guarded-fetch";

/** GitHub cuts a repository's listing off at 7 MB. */
const MAX_BYTES = 8 * 1024 * 1024;
const TIME_LIMIT_MS = 10_000;
const OTHERWISE =
  "Try again later, or install the skill with `npx skills add -g`, which records its source.";

const BREACHES: Partial<Record<OutboundError["breach"], string>> = {
  "other-origin": "GitHub redirected to another address, which Muster does not follow.",
  "too-many-redirects": "GitHub redirected too many times.",
  "too-large": "GitHub's answer is over 8 MB.",
};

export interface GitHub {
  /** The address of its API. */
  api: string;
  /** Ends every request of one search together. */
  deadline: AbortSignal;
}

export function gitHub(): GitHub {
  return {
    api: process.env.MUSTER_GITHUB_API || "https://api.github.com",
    deadline: AbortSignal.timeout(TIME_LIMIT_MS),
  };
}

/** The text at one of the API's paths, or null where there is nothing. No credentials are sent. */
export async function askGitHub(
  { api, deadline }: GitHub,
  path: string,
): Promise<Result<string | null>> {
  try {
    const response = await guardedFetch({ maxBytes: MAX_BYTES })(api.replace(/\/$/, "") + path, {
      headers: { accept: "application/vnd.github.raw+json", "user-agent": "muster" },
      signal: deadline,
    });
    if (response.ok) return ok(await response.text());
    await response.body?.cancel();
    return refusalOf(response.status);
  } catch (error) {
    if (deadline.aborted) return unavailable("GitHub did not answer in time.");
    const breach = error instanceof OutboundError ? BREACHES[error.breach] : undefined;
    return unavailable(breach ?? "GitHub could not be reached.");
  }
}

export function unavailable(cause: string): Result<never> {
  return fail("unavailable", `${cause} The skill stays unverified.`, OTHERWISE);
}

function refusalOf(status: number): Result<null> {
  // An empty repository answers 409.
  if (status === 404 || status === 409) return ok(null);
  return unavailable(
    status === 403 || status === 429
      ? "GitHub is limiting requests from this machine."
      : `GitHub answered with status ${status}.`,
  );
}
