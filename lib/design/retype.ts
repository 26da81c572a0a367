import type { AgentContent } from "@/lib/formats/content";
import { lineBreakAt, respellLines, withLf } from "@/lib/formats/syntax/lines";

/** Text from an editor that knows only line feeds, with each line's own end put back. */
export function retype(content: AgentContent, typed: string): AgentContent {
  const [file, ...rest] = content.files;
  const before = withLf(file.text);
  if (typed === before) return content;
  const text =
    before === file.text ? typed : respellLines(file.text, before, typed, lineBreakAt(file.text));
  return { ...content, files: [{ ...file, text }, ...rest] };
}
