import type { z } from "zod";
import { parseJson } from "@/lib/formats/parse-json";
import { fail, ok, type Result } from "@/lib/result";

/** A cursor holds the key of the last row that was given. Callers are not to rely on that. */
export function readCursor<Key>(key: z.ZodType<Key>, cursor?: string): Result<Key | undefined> {
  if (cursor === undefined) return ok(undefined);
  const parsed = key.safeParse(parseJson(Buffer.from(cursor, "base64url").toString()));
  if (parsed.success) return ok(parsed.data);
  return fail("invalid", "`cursor` is not one that this list gave.", "Follow `next` as it is.");
}

/** Where the page after this key is, for the body and for the `Link` header. No key, no page. */
export function nextPage(
  request: Request,
  lastKey: string | number | undefined,
): { next: string | null; headers?: { Link: string } } {
  if (lastKey === undefined) return { next: null };
  const { pathname, searchParams } = new URL(request.url);
  searchParams.set("cursor", Buffer.from(JSON.stringify(lastKey)).toString("base64url"));
  const next = `${pathname}?${searchParams}`;
  return { next, headers: { Link: `<${next}>; rel="next"` } };
}
