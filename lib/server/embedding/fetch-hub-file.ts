import { fail, ok, type Result } from "@/lib/result";
import { sha256 } from "../sha256";
import type { HubFile } from "./hub-model";

const HUB = "https://huggingface.co";
const ELSEWHERE = "set `HF_ENDPOINT` to a mirror, or read the model from a folder.";

export interface Transfer {
  signal: AbortSignal;
  /** How long the hub may stay silent. */
  silenceMs: number;
  onBytes(received: number): void;
}

/** Reads the variables that the hub's own clients read. */
export function hubAddress(): Result<string> {
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) {
    const message = "The model cannot be downloaded while `HF_HUB_OFFLINE` is set.";
    return fail("unavailable", message, "Unset it, or read the model from a folder.");
  }
  const url = URL.parse(process.env.HF_ENDPOINT?.trim() || HUB);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const message = "`HF_ENDPOINT` is not an http or https address without credentials.";
    return fail("invalid", message, `Set it to one like ${HUB}, or unset it.`);
  }
  return ok(`${url.origin}${url.pathname}`.replace(/\/+$/, ""));
}

/**
 * Unlike every other outbound call, this follows redirects to other origins, as the hub keeps large
 * files on a CDN. It sends no credentials, and accepts only the bytes that the hash names.
 */
export async function fetchHubFile(
  url: URL,
  file: HubFile,
  { signal, silenceMs, onBytes }: Transfer,
): Promise<Result<Buffer>> {
  const ended = new AbortController();
  const watchdog = setTimeout(() => ended.abort(), silenceMs);
  const bytes = Buffer.alloc(file.bytes);
  let received: number | null = null;
  try {
    const response = await fetch(url, {
      signal: AbortSignal.any([signal, ended.signal]),
      cache: "no-store",
    });
    if (!response.ok || !response.body) {
      return unavailable(`${url.host} answered ${response.status} for \`${file.path}\`.`);
    }
    received = 0;
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (received + part.value.length > file.bytes) return notTheFile(url, file);
      bytes.set(part.value, received);
      received += part.value.length;
      watchdog.refresh();
      onBytes(received);
    }
  } catch (error) {
    if (ended.signal.aborted) {
      return unavailable(`${url.host} sent nothing for ${silenceMs / 1000} seconds.`);
    }
    return received === null
      ? fail(
          "unavailable",
          `${url.host} could not be reached (${causeOf(error)}).`,
          `Check the network, ${ELSEWHERE}`,
        )
      : unavailable(`The download of \`${file.path}\` was cut off.`);
  } finally {
    clearTimeout(watchdog);
    ended.abort();
  }
  const isPinned = sha256(bytes) === file.sha256;
  return isPinned && received === file.bytes ? ok(bytes) : notTheFile(url, file);
}

function unavailable(message: string): Result<never> {
  return fail("unavailable", message, `Try again, ${ELSEWHERE}`);
}

function notTheFile(url: URL, { path }: HubFile): Result<never> {
  return unavailable(`The \`${path}\` that ${url.host} sent is damaged, or another file.`);
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
function causeOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (!(cause instanceof Error)) return String(cause);
  return "code" in cause && typeof cause.code === "string" ? cause.code : cause.message;
}
