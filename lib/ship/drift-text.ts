import type { Content } from "@/lib/formats/content";
import { fittingEncoding } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";

const LINE_END = /\r\n?|\n/g;

/** Whether two texts differ at most in their line ends, which git and editors change unasked. */
export function isSameText(a: string, b: string): boolean {
  return a === b || a.replace(LINE_END, "\n") === b.replace(LINE_END, "\n");
}

/** The file with the line ends and the encoding of `model`, so that only its words differ. */
export function savedLike(file: SourceFile, model: SourceFile): SourceFile {
  const text = isSameText(file.text, model.text) ? model.text : withLineEnds(file.text, model.text);
  const saved = { path: file.path, text, encoding: model.encoding };
  return { ...saved, encoding: fittingEncoding(saved) };
}

/** Every file that `model` has too, saved as it is there. A definition may have another name. */
export function allSavedLike(content: Content, model: Content): Content {
  const [definition, ...rest] = content.files;
  const others = rest.map((file) =>
    savedLike(file, model.files.find(({ path }) => path === file.path) ?? file),
  );
  return { ...content, files: [savedLike(definition, model.files[0]), ...others] };
}

/** Where the model mixes its line ends, a line that it has keeps the end that it has there. */
function withLineEnds(text: string, model: string): string {
  const ends = model.match(LINE_END) ?? [];
  const [usual] = ends;
  if (usual === undefined) return text;
  if (ends.every((end) => end === usual)) return text.replace(LINE_END, usual);
  const endOf = new Map(model.split(LINE_END).map((line, index) => [line, ends[index]]));
  return text.replace(/([^\r\n]*)(?:\r\n?|\n)|[^\r\n]+$/g, (last, line?: string) =>
    line === undefined ? last : line + (endOf.get(line) ?? usual),
  );
}

/** Whether git stopped halfway through merging this text. */
export function hasMergeMarkers(text: string): boolean {
  return /^<{7} /m.test(text) && /^={7}$/m.test(text) && /^>{7} /m.test(text);
}
