const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Limits {
  /** For the reply's body, once it is decompressed. */
  maxBytes: number;
  /** For the whole exchange. Leave it out only for a stream that is meant to stay open. */
  totalMs?: number;
  /** For the wait for the reply, and for each next piece of it. */
  silenceMs?: number;
}

const BREACHES = {
  "other-origin": "It redirected to another address, which Muster does not follow.",
  "too-many-redirects": "It redirected too many times.",
  "too-large": "Its reply is too large.",
  "too-slow": "It did not finish in time.",
  "no-reply": "It did not answer in time.",
  stalled: "It stopped part-way through its reply.",
};

/** What a guarded request, or the reading of its body, rejects with. It names no address. */
export class OutboundError extends Error {
  override name = "OutboundError";
  constructor(readonly breach: keyof typeof BREACHES) {
    super(BREACHES[breach]);
  }
}

/** A `fetch` with time and size limits, which follows no redirect to another origin. */
export function guardedFetch({ maxBytes, totalMs, silenceMs }: Limits): typeof fetch {
  return async (input, given) => {
    const [url, init] = await takeApart(input, given);
    const guard = new AbortController();
    const cancel = (): void => guard.abort(init.signal?.reason);
    const after = (
      ms: number | undefined,
      breach: OutboundError["breach"],
    ): NodeJS.Timeout | undefined =>
      ms === undefined
        ? undefined
        : setTimeout(() => guard.abort(new OutboundError(breach)), ms).unref();

    init.signal?.throwIfAborted();
    init.signal?.addEventListener("abort", cancel);
    const deadline = after(totalMs, "too-slow");
    let silence = after(silenceMs, "no-reply");
    function release(): void {
      clearTimeout(deadline);
      clearTimeout(silence);
      init.signal?.removeEventListener("abort", cancel);
    }
    function giveUp(error: unknown): never {
      release();
      guard.abort(error);
      throw guard.signal.reason;
    }

    const response = await follow(url, { ...init, signal: guard.signal }).catch(giveUp);
    clearTimeout(silence);
    const reader = response.body?.getReader();
    if (!reader) {
      release();
      return response;
    }
    let size = 0;
    const body = new ReadableStream<Uint8Array>({
      async pull(controller) {
        silence = after(silenceMs, size === 0 ? "no-reply" : "stalled");
        const { done, value } = await reader.read().catch(giveUp);
        clearTimeout(silence);
        if (done) {
          release();
          return controller.close();
        }
        size += value.length;
        if (size > maxBytes) giveUp(new OutboundError("too-large"));
        controller.enqueue(value);
      },
      cancel(reason) {
        release();
        return reader.cancel(reason);
      },
    });
    return new Response(body, response);
  };
}

/** A `Request`'s body can be read only once, and a redirect sends it again. */
async function takeApart(
  input: string | URL | Request,
  init: RequestInit = {},
): Promise<[URL, RequestInit]> {
  if (!(input instanceof Request)) return [new URL(input), init];
  const { url, method, headers, signal } = input;
  const body = input.body && (await input.arrayBuffer());
  return [new URL(url), { method, headers, signal, body, ...init }];
}

async function follow(url: URL, init: RequestInit, redirects = 0): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: "manual" });
  const location = response.headers.get("location");
  if (location === null || !REDIRECTS.includes(response.status)) return response;
  await response.body?.cancel();
  const next = URL.canParse(location, url) ? new URL(location, url) : null;
  if (next?.origin !== url.origin) throw new OutboundError("other-origin");
  if (redirects === MAX_REDIRECTS) throw new OutboundError("too-many-redirects");
  const becomesGet = response.status === 303 || (response.status < 303 && init.method === "POST");
  return follow(next, becomesGet ? { ...init, method: "GET", body: null } : init, redirects + 1);
}
