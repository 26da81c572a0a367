import { setTimeout as sleep } from "node:timers/promises";
import type { Mishap } from "@/lib/models/faults";
import { FailedCall } from "./failed-call";
import type { Reply } from "./stream-reply";

// The figures of Anthropic's and OpenAI's own clients.
const RETRIES = 2;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

/** A time-out of our own is not among them: the owner has said how long to wait. */
const PASSING: Mishap[] = [
  "rateLimited",
  "overloaded",
  "serverError",
  "providerTimeout",
  "cut",
  "unparsed",
];

/** Asks again after a failure that may pass, unless some of the answer has been shown already. */
export async function withRetries(ask: () => Promise<Reply>, signal: AbortSignal): Promise<Reply> {
  for (let retries = 0; ; retries++) {
    const reply = await ask();
    if (!reply.failure || reply.text || !PASSING.includes(reply.failure.mishap)) return reply;
    const { mishap, detail, headers } = reply.failure;
    const asked = waitAskedFor(headers);
    if (asked !== null && asked > LONGEST_WAIT_MS) {
      const wait = `It asks for a wait of ${Math.ceil(asked / 60_000)} minutes.`;
      return { ...reply, failure: new FailedCall(mishap, `${detail} ${wait}`.trim()) };
    }
    if (headers.get("x-should-retry") === "false") return reply;
    if (retries === RETRIES) {
      return {
        ...reply,
        failure: new FailedCall(mishap, `${detail} Muster tried ${RETRIES + 1} times.`.trim()),
      };
    }
    // The jitter keeps cases that failed together from coming back together.
    const wait = asked ?? FIRST_WAIT_MS * 2 ** retries * (1 - Math.random() / 4);
    await sleep(wait, undefined, { signal }).catch(() => undefined);
    if (signal.aborted) return { ...reply, failure: new FailedCall("cancelled") };
  }
}

function waitAskedFor(headers: Headers): number | null {
  const after = headers.get("retry-after") || "none";
  const waits = [
    Number(headers.get("retry-after-ms") || "none"),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, wait);
}
