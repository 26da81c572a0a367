import { isRecord, type Json, textOf } from "@/lib/formats/json";
import type { Mishap } from "./faults";
import { parseJson } from "./find-json";

/** An error from a provider, as a reply's body or as an event within a stream. */
export interface Complaint {
  status: number | null;
  /** The provider's own types and codes for it. */
  codes: string;
  words: string;
  isPage: boolean;
}

export function readComplaint(status: number | null, body: string): Complaint {
  const parsed = parseJson(body);
  // Gemini's compatible endpoint puts its error in a list.
  const outer = Array.isArray(parsed) ? parsed[0] : parsed;
  if (!isRecord(outer)) {
    const isPage = /^\s*</.test(body);
    return { status, codes: "", words: isPage ? "" : (textOf(outer) ?? body), isPage };
  }
  const error = isRecord(outer.error) ? outer.error : outer;
  // OpenRouter's own message is only "Provider returned error".
  const upstream = isRecord(error.metadata) ? textOf(error.metadata.raw) : null;
  const words = textOf(error.message) ?? textOf(error.error) ?? textOf(error.detail);
  const reasons = [error.details, error.metadata]
    .filter(isRecord)
    .flatMap((more) => [more.error_code, more.limit_source]);
  return {
    status: status ?? statusIn(error.code),
    codes: [error.type, error.code, ...reasons].map(textOf).join(" "),
    words: [words, upstream].filter(Boolean).join(": "),
    isPage: false,
  };
}

function statusIn(code: Json | undefined): number | null {
  return /^[45]\d\d$/.test(String(code)) ? Number(code) : null;
}

/** Providers give these the same status as other errors, so only the words tell them apart. */
const BY_WORDS: [RegExp, Mishap][] = [
  // First, since llama.cpp goes on to quote the model, which may have said anything.
  [/failed to parse input at pos|output that does not match the expected/i, "unparsed"],
  [/context size has been exceeded/i, "crowded"],
  [/in_flight_budget/, "rateLimited"],
  [/only supported in v1\/responses|not a chat model/i, "rejected"],
  [
    /insufficient_quota|credit_balance|usage_limit|billing_(error|hard_limit|not_active)|credit balance is too low|insufficient (credits|balance)|reached your .{0,30}usage limits|spend(ing)?[ _]limit/i,
    "quota",
  ],
  [
    /context_length_exceeded|exceed_context_size|request_too_large|(prompt|input) is too long|maximum context length|exceeds? (the )?(available |model's )?context|request too large for/i,
    "overflow",
  ],
  [
    /does not support tools|support tool use|requires --jinja|--enable-auto-tool-choice/i,
    "noTools",
  ],
  [
    /model_not_found|not a valid model|no endpoints found|(unknown|invalid|no such) model|\bmodel\b.{0,120}(not found|does not exist)|not_found_error.* model:/i,
    "unknownModel",
  ],
  [/content_filter|content_policy|invalid_prompt|flagged/i, "declined"],
  [/invalid_api_key|authentication_error|api key not valid/i, "unauthorised"],
];

/** An error within a stream has a type and no status. */
const BY_CODE: [RegExp, Mishap][] = [
  [/rate_limit/, "rateLimited"],
  [/overloaded|unavailable/, "overloaded"],
  [/timeout/, "providerTimeout"],
  [/permission/, "forbidden"],
  [/invalid_request/, "rejected"],
];

const BY_STATUS: Record<number, Mishap> = {
  401: "unauthorised",
  402: "quota",
  403: "forbidden",
  404: "wrongAddress",
  405: "wrongAddress",
  408: "providerTimeout",
  409: "serverError",
  413: "overflow",
  429: "rateLimited",
  501: "wrongAddress",
  503: "overloaded",
  504: "providerTimeout",
  524: "providerTimeout",
  529: "overloaded",
};

export function nameComplaint({ status, codes, words, isPage }: Complaint): Mishap {
  const worded = BY_WORDS.find(([pattern]) => pattern.test(`${codes} ${words.slice(0, 2000)}`));
  if (worded) return worded[1];
  if (status === null)
    return BY_CODE.find(([pattern]) => pattern.test(codes))?.[1] ?? "serverError";
  return (
    BY_STATUS[status] ?? (status >= 500 ? "serverError" : isPage ? "wrongAddress" : "rejected")
  );
}
