import { createHash } from "node:crypto";
import { namesWeakly } from "@/lib/api/entity-tags";
import { type ApiFailure, STATUS_OF } from "@/lib/api/errors";
import { JSON_TYPE } from "@/lib/api/operation";

export interface Reply<Body = Uint8Array> {
  body: Body;
  status?: 202;
  headers?: Record<string, string>;
}

/** Keeps a reply from any page of another site, which can ask without an Origin by a tag. */
const OWN_SITE_ONLY = { "Cross-Origin-Resource-Policy": "same-origin" };
const NOT_KEPT = { ...OWN_SITE_ONLY, "Cache-Control": "no-store" };

export function jsonBytes(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

export function tagOf(body: Uint8Array): string {
  return `"${createHash("sha256").update(body).digest("base64url").slice(0, 27)}"`;
}

/** A read is tagged by its bytes, so that the tag cannot miss a change. */
export function respond(request: Request, { body, status, headers: own }: Reply): Response {
  const about = { "Content-Type": JSON_TYPE, "Content-Length": String(body.length), ...own };
  const content = request.method === "HEAD" ? null : new Uint8Array(body);
  if (request.method === "POST") {
    return new Response(content, { status, headers: { ...NOT_KEPT, ...about } });
  }
  const caching = { ...OWN_SITE_ONLY, ETag: tagOf(body), "Cache-Control": "private, no-cache" };
  return namesWeakly(request.headers.get("if-none-match") ?? "", caching.ETag)
    ? new Response(null, { status: 304, headers: caching })
    : new Response(content, { headers: { ...caching, ...about } });
}

export function respondFailure(error: ApiFailure, headers: Record<string, string> = {}): Response {
  const status = STATUS_OF[error.code];
  return Response.json({ error }, { status, headers: { ...NOT_KEPT, ...headers } });
}

/** Not to be cached, because a design may take a former slug back. */
export function respondMoved(path: string): Response {
  return new Response(null, { status: 308, headers: { ...NOT_KEPT, Location: path } });
}
