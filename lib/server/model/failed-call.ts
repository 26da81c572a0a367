import { isRecord } from "@/lib/formats/json";
import { type Complaint, nameComplaint, readComplaint } from "@/lib/models/complaint";
import type { Mishap } from "@/lib/models/faults";
import { parseJson } from "@/lib/models/find-json";
import { OutboundError } from "../outbound/guarded-fetch";
import { redactComplaint } from "../secret/redact";

const LONGEST_QUOTE = 300;

/** A failed call, in Muster's words. The SDK's own errors hold the request, and go no further. */
export class FailedCall extends Error {
  constructor(
    readonly mishap: Mishap,
    readonly detail = "",
    /** The reply's, which may say whether and when to try again. */
    readonly headers = new Headers(),
  ) {
    super(mishap);
  }
}

export function complaintFailure(
  complaint: Complaint,
  secrets: string[],
  headers?: Headers,
): FailedCall {
  const mishap = nameComplaint(complaint);
  // Redacted before it is cut, or half a key would be left.
  const words = redactComplaint(complaint.words.slice(0, 20_000), secrets)
    .replace(/[\s`]+/g, " ")
    .trim();
  const quote = words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
  const said = [
    complaint.status,
    quote && `“${quote}”`,
    complaint.isPage && "with a web page",
  ].filter(Boolean);
  return new FailedCall(
    mishap === "unauthorised" && secrets.length === 0 ? "keyWanted" : mishap,
    said.length > 0 ? `It answered ${said.join(" ")}.` : "",
    headers,
  );
}

const BREACHES: Record<OutboundError["breach"], Mishap> = {
  "other-origin": "redirected",
  "too-many-redirects": "wrongAddress",
  "too-large": "tooLarge",
  "too-slow": "endless",
  "no-reply": "noReply",
  stalled: "stalled",
};

/** Names whatever was thrown, or sent as an error within a stream. */
export function failureOf(error: unknown, secrets: string[]): FailedCall {
  if (!(error instanceof Error))
    return complaintFailure(readComplaint(null, JSON.stringify(error) ?? ""), secrets);
  const causes = causesOf(error);
  for (const cause of causes) {
    if (cause instanceof FailedCall) return cause;
    if (cause instanceof OutboundError) return new FailedCall(BREACHES[cause.breach]);
  }
  const code = causes
    .map((cause) => ("code" in cause ? cause.code : null))
    .findLast((each) => typeof each === "string");
  if (code) return networkFailure(code);
  // The SDK turns an error that opens a stream into an exception, with a status of its own making.
  if ("responseBody" in error && typeof error.responseBody === "string") {
    const sent = parseJson(error.responseBody);
    return isRecord(sent) && sent.type ? failureOf(sent, secrets) : new FailedCall("garbled");
  }
  // An error event in a shape that the SDK does not know.
  if ("value" in error && error.value instanceof Object && "error" in error.value)
    return failureOf(error.value, secrets);
  if (/without a finish reason/.test(error.message)) return new FailedCall("cut");
  return new FailedCall(
    /^(fetch failed|Cannot connect)/.test(error.message) ? "unreachable" : "garbled",
  );
}

function networkFailure(code: string): FailedCall {
  const detail = `The system said \`${code}\`.`;
  if (/^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT)/.test(code))
    return new FailedCall("cut");
  if (code === "UND_ERR_HEADERS_TIMEOUT") return new FailedCall("noReply");
  if (code === "UND_ERR_BODY_TIMEOUT") return new FailedCall("stalled");
  if (code.startsWith("HPE_")) return new FailedCall("wrongAddress");
  return new FailedCall(
    /CERT|SSL|TLS|UNABLE_TO_VERIFY/.test(code) ? "untrusted" : "unreachable",
    detail,
  );
}

function causesOf(error: unknown, depth = 8): Error[] {
  return error instanceof Error && depth > 0 ? [error, ...causesOf(error.cause, depth - 1)] : [];
}
