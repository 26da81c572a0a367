import type { Span } from "@/lib/text/span";
import type { SourceFile } from "../source-file";
import { markdown } from "../syntax/markdown";
import { placeIn } from "./bundle-files";
import type { Place } from "./team-format";

/** Where a key's value is, or the file's start if it has no such key. */
export function placeOfKey(file: SourceFile, key: string): Place {
  const entry = markdown.parse(file).entries.findLast((candidate) => candidate.key === key);
  return placeIn(file, entry?.valueSpan);
}

/** Where a stretch of `value` is, which was read from the file's body. Without one, its first line. */
export function placeInBody(file: SourceFile, value: string, within?: Span): Place {
  const { prompt, promptSpan } = markdown.parse(file);
  const from = prompt.indexOf(value);
  const firstLine = { start: 0, end: value.search(/\n|$/) };
  if (from === -1) return placeIn(file, promptSpan);
  // The value has LF line ends, where the file may have CRLF.
  const inFile = (offset: number) => {
    let at = promptSpan.start;
    for (let left = from + offset; left > 0; left--) at += file.text.startsWith("\r\n", at) ? 2 : 1;
    return at;
  };
  const { start, end } = within ?? firstLine;
  return placeIn(file, { start: inFile(start), end: inFile(end) });
}
