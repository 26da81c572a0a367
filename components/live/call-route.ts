import type { Result } from "@/lib/result";

const PATIENCE_MS = 30_000;

type Endpoint = "draft" | "events";

/** The start of this page's path if it is a shared one, under which its requests are the guest's. */
export function linkPath(pathname = window.location.pathname): string | null {
  return /^\/s\/[^/]+/.exec(pathname)?.[0] ?? null;
}

export function routeUrl(slug: string, endpoint: Endpoint, link = linkPath()): string {
  const name = encodeURIComponent(slug);
  return link ? `${link}/${endpoint}?slug=${name}` : `/api/designs/${name}/${endpoint}`;
}

/** Rejects when there is no answer, or one that is not the studio's, such as a gateway's error page. */
export async function callRoute<Output>(
  url: string,
  method: "GET" | "PUT" | "POST",
  body?: object,
  patienceMs = PATIENCE_MS,
): Promise<Result<Output>> {
  const response = await fetch(url, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMs),
  });
  const result = await response.json();
  if (typeof result?.ok !== "boolean") throw new Error(`${url} answered ${response.status}.`);
  return result;
}
