import type { Content } from "@/lib/formats/content";
import { lineBreakAt, respellLines, withLf } from "@/lib/formats/syntax/lines";

/** Text from an editor that knows only line feeds, with each line's own end put back. */
export function retype<Kind extends Content>(content: Kind, typed: string, fileIndex = 0): Kind {
  const file = content.files[fileIndex];
  const before = withLf(file?.text ?? "");
  if (!file || typed === before) return content;
  const text =
    before === file.text ? typed : respellLines(file.text, before, typed, lineBreakAt(file.text));
  return { ...content, files: content.files.with(fileIndex, { ...file, text }) };
}
