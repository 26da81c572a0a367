import { isRecord, type Json, type JsonRecord, stringOf } from "../../json";
import { splitNames } from "../../translate/tool-list";
import { meaningOf } from "../shape/written-form";

/* Each of these gives the long form of a value, and any value that it does not know as it is. */

const DURATION = /^(\d+(?:\.\d+)?)\s*(ms|s|m|h|d)(?:ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?|ays?)?$/i;
const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3_600, d: 86_400 };
const CRON = /^(?:@\w+|[\d*][\d*,/-]*(?:\s+\S+){4,5})$/;
const NOTHING = /^(?:none|n\/a|-|)$/i;

/** A bare word stands for this key of a record. */
export function wordFor(key: string): (value: Json) => Json {
  return (value) => (typeof value === "object" ? value : { [key]: value });
}

/** `On_Call` is `on-call`, where other words are allowed too. */
export function oneOf(usual: readonly string[]): (value: Json) => Json {
  return (value) =>
    (typeof value === "string" && meaningOf(value, usual, {})) || withoutFinalBreak(value);
}

/** `90s` or `2 hours`, in a unit of this many seconds. */
export function durationIn(unit: number): (value: Json) => Json {
  return (value) => {
    const [, amount, letter = ""] = DURATION.exec(stringOf(value).trim()) ?? [];
    const seconds = SECONDS_IN[letter.toLowerCase()];
    return seconds === undefined ? value : (Number(amount) * seconds) / unit;
  };
}

export function fraction(value: Json): Json {
  const percent = /^(\d+(?:\.\d+)?)\s*%$/.exec(stringOf(value))?.[1];
  return percent === undefined ? value : Number(percent) / 100;
}

/** A block ends with a line break that its author did not mean. */
export function withoutFinalBreak(value: Json): Json {
  return typeof value === "string" && value.endsWith("\n") ? value.trimEnd() : value;
}

export function noneAsEmpty(value: Json): Json {
  return typeof value === "string" && NOTHING.test(value.trim()) ? [] : value;
}

export function commaList(value: Json): Json {
  if (typeof value !== "string") return value;
  const names = value.split(/[,;，、\n](?![^(]{0,200}\))/).map((name) => name.trim());
  return names.filter((name) => !NOTHING.test(name));
}

export function toolList(value: Json): Json {
  // YAML cuts `[Agent(a, b)]` in two at the comma.
  const isCut = Array.isArray(value) && value.some((name) => /^[^()]*\)$/.test(stringOf(name)));
  const isSpaced = typeof value === "string" && /^[A-Z]\S*(?: +[A-Z][^\s,]*)+$/.test(value);
  return isCut || isSpaced ? splitNames(value) : commaList(value);
}

export function permissionList(value: Json): Json {
  return typeof value === "string" ? value.split(/[^a-z]+/i).filter(Boolean) : value;
}

/** `- reviewer: { role: … }` */
export function agentForm(value: Json): Json {
  if (!isRecord(value)) return wordFor("id")(value);
  const [entry, ...others] = Object.entries(value);
  const [id, body] = entry ?? [];
  const isWrapped =
    others.length === 0 && isRecord(body) && ("role" in body || "description" in body);
  return id !== undefined && isWrapped ? { id, ...body } : value;
}

/** `claim_received`, `0 9 * * 1`, `claim.amount > 500`, or `{ type: schedule, value: … }`. */
export function triggerForm(value: Json): Json {
  if (typeof value === "string") {
    if (CRON.test(value.trim())) return { schedule: value };
    return /[<>=]/.test(value) ? { condition: value } : { event: value };
  }
  if (!isRecord(value)) return value;
  const { type, kind, value: given, name, ...rest } = value;
  const key = type ?? kind;
  const said = given ?? name;
  const isTyped = typeof key === "string" && /^(?:event|schedule|cron|condition)$/.test(key);
  return isTyped && said !== undefined && !(key in rest) ? { [key]: said, ...rest } : value;
}

/** `{ event: a, schedule: b }` is two triggers. */
export function triggerList(value: Json): Json {
  if (!isRecord(value) || !("event" in value && "schedule" in value)) return noneAsEmpty(value);
  return Object.entries(value).map(([key, said]): JsonRecord => ({ [key]: said }));
}

/** `adjuster`, or `claim.amount > 500 -> adjuster`. */
export function handoffForm(value: Json): Json {
  if (typeof value !== "string") return value;
  const [, condition, target] = /^(.*)(?:->|=>|→)([^<>=→]*)$/.exec(value) ?? [];
  if (condition === undefined || target === undefined) return { target: value };
  return { condition: condition.trim(), target: target.trim() };
}
