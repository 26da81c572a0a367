import { TomlError } from "smol-toml";
import { LIMITS } from "@/lib/limits";
import type { ReadFailure } from "../format";
import { linesOf } from "./lines";

/** Puts what the TOML library threw in a person's words, on its line. */
export function tomlFailure(error: unknown, source: string): ReadFailure {
  const place = error instanceof TomlError ? error : null;
  const line = place ? [...linesOf(source)][place.line - 1] : undefined;
  const text = line?.text ?? "";
  const thrown = error instanceof Error ? error.message.split("\n", 1).join("") : "";
  const said = thrown.replace(/^Invalid TOML document: |\.$/g, "");
  const span = { start: line?.start ?? 0, end: line?.end ?? 0 };
  if (error instanceof RangeError || said.includes("excessively nested")) {
    const message = `The file is nested deeper than the limit of ${LIMITS.nesting} levels.`;
    return { span, message, remedy: "Flatten it." };
  }
  // The control character that the library finds in a string left open is the line break.
  const isOpen =
    said.startsWith("unfinished string") ||
    (said.startsWith("control characters") && (place?.column ?? 0) > text.length);
  return {
    span,
    message: `The file is not valid TOML: ${isOpen ? "a quote is not closed" : said}.`,
    remedy: remedyFor(text, isOpen),
  };
}

function remedyFor(line: string, isOpen: boolean): string {
  if (line.startsWith("```")) return "Remove the Markdown code fence around it.";
  if (/=\s*[“‘]/.test(line) || (isOpen && /[”’]\s*$/.test(line))) {
    return "Replace the curly quotes on this line with straight ones.";
  }
  if (isOpen) return "Add the closing quote. Text of several lines goes between ''' and '''.";
  if (/[^\S \t]/.test(line)) return "Replace the non-breaking space on this line with a plain one.";
  return "Check the quotes and backslashes here. Text between ''' and ''' needs no escapes.";
}
