import type { Fault } from "@/lib/behaviour/fault";
import { readComplaint } from "@/lib/models/complaint";
import { modelFault } from "@/lib/models/faults";
import { guardedFetch } from "../outbound/guarded-fetch";
import { complaintFailure } from "./failed-call";
import type { Model } from "./model";

/** Each token of a stream comes wrapped in some 300 bytes. */
const MAX_BYTES = 32 * 1024 * 1024;
/** Ends a stream that a server keeps alive for ever with pings. */
const LONGEST_REPLY_MS = 15 * 60_000;

export interface Connection {
  key: string | null;
  /** What to hide in anything that comes back. */
  secrets: string[];
  /** Guarded. It rejects with a `FailedCall` where the status is an error. */
  fetch: typeof fetch;
}

export function connectTo(model: Model): Connection | { fault: Fault } {
  const revealed = model.key();
  if (!revealed.ok) {
    const { message, remedy } = revealed.error;
    return { fault: { area: "configuration", cause: "no-key", message, remedy } };
  }
  const key = revealed.value;
  // `fetch` would refuse the header with an error that quotes it.
  if (key !== null && /[^ -~]/.test(key)) return { fault: modelFault("badKey") };
  const secrets = key === null ? [] : [key];
  const guarded = guardedFetch({
    maxBytes: MAX_BYTES,
    silenceMs: model.timeoutMs,
    totalMs: LONGEST_REPLY_MS,
  });
  return {
    key,
    secrets,
    async fetch(input, init) {
      const response = await guarded(input, init);
      if (response.ok) return response;
      const body = await response.text().catch(() => "");
      throw complaintFailure(readComplaint(response.status, body), secrets, response.headers);
    },
  };
}
