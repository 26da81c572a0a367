import { fail, ok, type Result } from "@/lib/result";

/** GitHub cuts a repository's listing off at 7 MB. */
const MAX_BYTES = 8 * 1024 * 1024;
const MAX_REDIRECTS = 3;
const TIME_LIMIT_MS = 10_000;
const OTHERWISE =
  "Try again later, or install the skill with `npx skills add -g`, which records its source.";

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
    let url = new URL(`${api.replace(/\/$/, "")}${path}`);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await fetch(url, {
        headers: { accept: "application/vnd.github.raw+json", "user-agent": "muster" },
        redirect: "manual",
        signal: deadline,
      });
      if (response.ok) return await bodyOf(response);
      await response.body?.cancel();
      const location = response.headers.get("location");
      if (location === null) return refusalOf(response.status);
      // A renamed repository redirects within the API.
      const next = new URL(location, url);
      if (next.origin !== url.origin) {
        return unavailable("GitHub redirected to another address, which Muster does not follow.");
      }
      url = next;
    }
    return unavailable("GitHub redirected too many times.");
  } catch {
    return unavailable(
      deadline.aborted ? "GitHub did not answer in time." : "GitHub could not be reached.",
    );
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

async function bodyOf(response: Response): Promise<Result<string>> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > MAX_BYTES) {
      await reader?.cancel();
      return unavailable("GitHub's answer is over 8 MB.");
    }
    chunks.push(part.value);
  }
  return ok(new TextDecoder().decode(Buffer.concat(chunks)));
}
