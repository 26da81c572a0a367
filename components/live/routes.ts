import { watchJson } from "@/lib/api/json-watch";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { type Actor, may } from "@/lib/server/actor/actor";
import { identify } from "@/lib/server/actor/identify";
import { parseBody, readBytes } from "@/lib/server/api/read-body";
import { getDraft } from "@/lib/server/draft/get-draft";
import { saveDraft } from "@/lib/server/draft/save-draft";
import { moveReader } from "@/lib/server/live/move-reader";
import { openStream } from "@/lib/server/live/open-stream";
import { forbidden, type UseCase } from "@/lib/server/use-case";
import { answer } from "../answer";

type Params = Partial<Record<"slug" | "token", string>>;
/** A path with no dynamic part has no `params`. */
type Route = (request: Request, context: { params?: Promise<Params> }) => Promise<Response>;

const NOT_JSON = fail("invalid", "The request is not JSON.", "Send `application/json`.");

export const STREAM_HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  // Compression would hold messages back, and so would nginx.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

// Next runs a page's server actions one at a time, and typing must wait behind none of them.
export const getDraftRoute = asRoute(getDraft);
export const saveDraftRoute = asRoute(saveDraft);
export const moveReaderRoute = asRoute(moveReader);

export const streamRoute: Route = async (request, { params }) => {
  const stream = await openStream({
    slug: slugOf(request, await params),
    whoIsThis: async () => identify(request.headers),
    signal: request.signal,
  });
  return stream.ok ? new Response(stream.value, { headers: STREAM_HEADERS }) : answer(stream);
};

/** Like `asAction`, it adds who is asking and nothing else. The use case parses the input. */
export function asRoute<Input, Output>(
  perform: UseCase<Input, Output>,
  respond = (value: Output, _request: Request): Response => answer(ok(value)),
): Route {
  async function call(actor: Actor, request: Request, slug: string): Promise<Result<Output>> {
    if (!may(actor, "read")) return forbidden(actor, "read");
    const body = request.method === "GET" ? ok({}) : await jsonOf(request);
    return body.ok ? perform(actor, { ...body.value, slug } as Input) : body;
  }
  return async (request, { params }) => {
    const actor = await identify(request.headers);
    const result = actor.ok
      ? await call(actor.value, request, slugOf(request, await params))
      : actor;
    return result.ok ? respond(result.value, request) : answer(result);
  };
}

/** No form on another site can send this type. */
async function jsonOf(request: Request): Promise<Result<object>> {
  if (!request.headers.get("content-type")?.startsWith("application/json")) return NOT_JSON;
  // A draft's cases are many small values, so only its size bounds their number.
  const bytes = await readBytes(request, LIMITS.pageRequestBytes, watchJson(Infinity));
  const body = bytes.ok ? parseBody(bytes.value) : bytes;
  if (!body.ok) return body;
  return typeof body.value === "object" && body.value !== null ? ok(body.value) : NOT_JSON;
}

/** A shared page's path holds its token, so there the slug comes as a parameter. */
function slugOf(request: Request, params: Params = {}): string {
  return params.slug ?? new URL(request.url).searchParams.get("slug") ?? "";
}
