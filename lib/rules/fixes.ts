import type { Span } from "@/lib/text/span";
import type { Fix } from "./finding";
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
