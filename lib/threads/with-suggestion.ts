import type { Content } from "@/lib/formats/content";
import { lineBreakAt, linesOf, withLf } from "@/lib/formats/syntax/lines";
import { fail, ok, type Result } from "@/lib/result";
import { applyEdits, type TextEdit } from "@/lib/text/span";
import type { LineRange, LinesAnchor } from "./anchor";
import { describeRange } from "./line-range";
import { placeOfLines } from "./place";

const REMEDY = "The suggestion is kept: make the change in the editor, or suggest it afresh.";

/** The content with a suggestion in place of the lines, as long as they still say what they did. */
export function withSuggestion(
  content: Content,
  anchor: LinesAnchor,
  suggestion: string,
): Result<Content> {
  const place = placeOfLines(anchor, content);
  if (place.kind !== "lines") {
    return fail(
      "conflict",
      "The lines that this would replace are no longer in the draft.",
      REMEDY,
    );
  }
  const { file, range, isEdited } = place;
  if (isEdited) {
    const message = `The draft has changed at ${describeRange(range)} since this was suggested.`;
    return fail("conflict", message, REMEDY);
  }
  const text = applyEdits(file.text, [replacement(file.text, range, suggestion)]);
  const change = (each: typeof file) => (each === file ? { ...file, text } : each);
  const [definition, ...others] = content.files;
  return ok({ ...content, files: [change(definition), ...others.map(change)] });
}

/** In the file's own line ends. An empty suggestion takes the lines out. */
function replacement(text: string, { from, to }: LineRange, suggestion: string): TextEdit {
  const lines = [...linesOf(text)];
  const start = lines[from - 1]?.start ?? text.length;
  const last = lines[to - 1] ?? { end: text.length, next: text.length };
  if (suggestion === "") return { start, end: last.next, text: "" };
  const written = withLf(suggestion).replaceAll("\n", lineBreakAt(text, start));
  return { start, end: last.end, text: written };
}
