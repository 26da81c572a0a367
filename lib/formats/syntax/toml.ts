import { parse as parseToml, stringify } from "smol-toml";
import { LIMITS } from "@/lib/limits";
import { applyEdits, type Span, type TextEdit } from "@/lib/text/span";
import type { ReadFailure } from "../format";
import { isRecord, type Json, type JsonRecord } from "../json";
import { lineBreakAt, respellLines, tidyPrompt, withoutBlankLines } from "./lines";
import { scanToml, type TomlPair } from "./scan-toml";
import {
  entryBefore,
  MAX_ITEMS,
  oncePerFile,
  type Parsed,
  type ParsedEntry,
  type Syntax,
} from "./syntax";
import { tomlFailure } from "./toml-failure";

export const PROMPT_KEY = "developer_instructions";

export const toml: Syntax = {
  kind: "toml",
  parse: oncePerFile(({ text }) => parse(text)),
  setKey,
  setPrompt,
  compose(values, prompt) {
    const entries = [...values];
    const pairs = entries.filter(([, value]) => !isRecord(value));
    const tables = entries.filter(([, value]) => isRecord(value));
    return [
      ...pairs.map(([key, value]) => `${tomlKey(key)} = ${tomlValue(value)}\n`),
      `${PROMPT_KEY} = ${multilineString(prompt)}\n`,
      ...tables.map(([key, value]) => `\n${tomlTable(key, value)}`),
    ].join("");
  },
};

/** TOML knows no lone CR. Swapping it for LF leaves every offset as it is. */
function regular(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n");
}

function parse(text: string): Parsed {
  const source = regular(text);
  const { pairs, tables } = scanToml(source);
  const whole = tryParse(source);
  const places = new Map<string, Omit<ParsedEntry, "value">>();
  for (const { key, keySpan, lines } of tables) places.set(key, { key, keySpan, valueSpan: lines });
  for (const { key, keySpan, valueSpan } of topLevel(pairs))
    places.set(key, { key, keySpan, valueSpan });

  // A broken file still shows the keys that can be read alone.
  const values =
    whole.values ??
    Object.fromEntries(
      topLevel(pairs)
        .slice(0, MAX_ITEMS)
        .flatMap(({ lines }) =>
          Object.entries(tryParse(source.slice(lines.start, lines.end)).values ?? {}),
        ),
    );
  const nowhere = { start: 0, end: 0 };
  const entries = Object.entries(values).map(([key, value]) => ({
    ...(places.get(key) ?? { key, keySpan: nowhere, valueSpan: nowhere }),
    value,
  }));
  const prompt = entries.find(({ key }) => key === PROMPT_KEY);
  return {
    hasHeader: true,
    entries,
    prompt: typeof prompt?.value === "string" ? tidyPrompt(prompt.value) : "",
    promptSpan: prompt
      ? insideQuotes(text, prompt.valueSpan)
      : { start: text.length, end: text.length },
    irregularities: [],
    failure: whole.failure,
  };
}

function tryParse(source: string): { values: JsonRecord | null; failure: ReadFailure | null } {
  try {
    const parsed = parseToml(source, { maxDepth: LIMITS.nesting, integersAsBigInt: "asNeeded" });
    const values = toJson(parsed, 0);
    return { values: isRecord(values) ? values : {}, failure: null };
  } catch (error) {
    return { values: null, failure: tomlFailure(error, source) };
  }
}

function toJson(value: unknown, depth: number): Json {
  if (depth > LIMITS.nesting) {
    throw new RangeError(`it is nested deeper than the limit of ${LIMITS.nesting} levels`);
  }
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map((item) => toJson(item, depth + 1));
  if (typeof value !== "object" || value === null) return String(value);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, toJson(item, depth + 1)]),
  );
}

function setKey(
  text: string,
  key: string,
  value: Json | undefined,
  order: readonly string[],
): string {
  const { pairs, tables } = scanToml(regular(text));
  const own = topLevel(pairs).filter((pair) => pair.key === key);
  const [only, ...others] = own;
  if (value !== undefined && only && others.length === 0 && !isDotted(text, only)) {
    return applyEdits(text, [{ ...only.valueSpan, text: tomlValue(value) }]);
  }
  const removals = [...own, ...tables.filter((table) => table.key === key)].map(
    ({ lines }): TextEdit => ({ ...lines, text: "" }),
  );
  const rest = applyEdits(text, removals);
  if (value === undefined) return rest;
  if (isRecord(value)) return insert(rest, rest.length, tomlTable(key, value));
  return insertPair(rest, key, tomlValue(value), order);
}

function setPrompt(text: string, prompt: string): string {
  const pair = topLevel(scanToml(regular(text)).pairs).findLast(({ key }) => key === PROMPT_KEY);
  if (!pair) return insertPair(text, PROMPT_KEY, multilineString(prompt), []);

  const { prompt: before, promptSpan: span } = parse(text);
  const lineBreak = lineBreakAt(text, span.start);
  const spell = text[pair.valueSpan.start] === "'" ? (line: string) => line : escapeLine;
  const source = respellLines(text.slice(span.start, span.end), before, prompt, lineBreak, spell);
  const edited = applyEdits(text, [{ ...span, text: source }]);
  const check = parse(edited);
  if (!check.failure && check.prompt === prompt) return edited;
  // The old quotes cannot hold the new text, or the old source did not spell it line for line.
  const rewritten = multilineString(prompt).replaceAll("\n", lineBreak);
  return applyEdits(text, [{ ...pair.valueSpan, text: rewritten }]);
}

function insertPair(text: string, key: string, spelt: string, order: readonly string[]): string {
  const pairs = topLevel(scanToml(regular(text)).pairs);
  const at = entryBefore(pairs, key, order)?.lines.end ?? pairs[0]?.lines.start ?? 0;
  return insert(text, at, `${tomlKey(key)} = ${spelt}\n`);
}

function insert(text: string, at: number, lines: string): string {
  const endsLine = at === 0 || /[\r\n]/.test(text.charAt(at - 1));
  const added = (endsLine ? lines : `\n${lines}`).replaceAll("\n", lineBreakAt(text));
  return applyEdits(text, [{ start: at, end: at, text: added }]);
}

function topLevel(pairs: readonly TomlPair[]): TomlPair[] {
  return pairs.filter(({ table }) => table === null);
}

function isDotted(text: string, { keySpan, key }: TomlPair): boolean {
  return text.slice(keySpan.start, keySpan.end).replace(/["']/g, "") !== key;
}

function insideQuotes(text: string, { start, end }: Span): Span {
  const quotes = /^(?:"""|'''|["'])?/.exec(text.slice(start, start + 3))?.[0].length ?? 0;
  return withoutBlankLines(text, start + quotes, Math.max(start + quotes, end - quotes));
}

function tomlKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : tomlValue(key);
}

function tomlValue(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  if (!isRecord(value))
    return stringify({ v: value ?? "" })
      .slice("v = ".length)
      .trimEnd();
  const pairs = Object.entries(value).map(([key, item]) => `${tomlKey(key)} = ${tomlValue(item)}`);
  return `{ ${pairs.join(", ")} }`;
}

function tomlTable(key: string, value: Json): string {
  return `${stringify(Object.fromEntries([[key, value]])).trimEnd()}\n`;
}

/** The library writes a string on one line, which no one could review. */
function multilineString(text: string): string {
  return `"""\n${text.split("\n").map(escapeLine).join("\n")}\n"""`;
}

function escapeLine(line: string): string {
  return line
    .replace(/\\/g, "\\\\")
    .replace(/"""/g, '""\\"')
    .replace(
      /(?!\t)\p{Cc}/gu,
      (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}
