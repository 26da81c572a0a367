import { setKeyEdits } from "@/lib/formats/frontmatter-edits";
import type { Json } from "@/lib/formats/json";
import { toml } from "@/lib/formats/syntax/toml";
import type { Span } from "@/lib/text/span";
import type { Fix } from "./finding";
import type { Subject } from "./rule";
import { isRespelling, suggest } from "./suggest";

/** Never safe: other agents, scripts and people call an agent by its name. */
export function renameTo(name: string): Fix | null {
  if (name === "") return null;
  return { title: `Rename to ${name}`, safe: false, kind: "field", change: { name } };
}

export function replaceText(title: string, span: Span, text: string, safe: boolean): Fix {
  return { title, safe, kind: "text", edits: [{ start: span.start, end: span.end, text }] };
}

/** Sets a field to the known value that it was probably meant to be. */
export function chooseValue(
  field: "color" | "division" | "model",
  written: string,
  known: readonly string[],
): Fix | null {
  const meant = suggest(written, known);
  if (meant === null) return null;
  const safe = isRespelling(written, meant);
  return { title: `Change to ${meant}`, safe, kind: "field", change: { [field]: meant } };
}

/** Sets a key as the file spells it, where the agent's field would be translated or defaulted. */
export function setKey(
  { file, format }: Subject,
  title: string,
  key: string,
  value: Json | undefined,
  safe: boolean,
): Fix {
  const order = format.keys.map((known) => known.key);
  if (format.syntax !== "toml") {
    return { title, safe, kind: "text", edits: setKeyEdits(file.text, key, value, order) };
  }
  const whole = { start: 0, end: file.text.length };
  return replaceText(title, whole, toml.setKey(file.text, key, value, order), safe);
}
